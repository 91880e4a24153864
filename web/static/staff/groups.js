/**
 * Between groups: the reset, and the check that every key is back.
 * @import { View } from "../shell/types.js"
 * @import { Status } from "./types.js"
 */

import { button, link, panel } from "../shell/components.js";
import { confirm } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { gameInfo, redraw } from "../shell/store.js";
import { change } from "./session.js";
import { text } from "./text.js";

/** The keys that have been on a reader since the last game. @type {Set<number | null>} */
const seen = new Set();
let justReset = false;

/** @param {View} view @param {Status} status */
export function betweenGroups(view, status) {
  const links = [
    link(text.tableScreen, "/", { icon: "screen" }),
    link(text.leader, "/lead", { icon: "phone" }),
    link(text.tableCard, "/card", { icon: "qr" }),
    link(text.setup, "/setup", { icon: "wrench" }),
  ];
  return [
    resetPanel(view, status),
    panel(text.keys, keyCheck(view, status)),
    h("nav.tools.wide", { "aria-label": text.otherPages }, links),
  ];
}

/** Call this with every view, whichever section is open. @param {View} view */
export function followTable(view) {
  if (inGame(view)) seen.clear();
  else for (const key of Object.values(view.rig.keys)) seen.add(key);
  if (!view.demo && view.places.some(({ taken }) => taken)) justReset = false;
}

/** @param {View} view */
function inGame(view) {
  return view.game !== null && !view.demo;
}

async function reset() {
  justReset = await change("/api/staff/reset");
  checkAgain();
}

function checkAgain() {
  seen.clear();
  redraw();
}

/** @param {View} view @param {Status} status */
function resetPanel(view, status) {
  const ask = () => confirm(text.askReset, text.yesReset, reset);
  return h(
    "section.panel.stack.reset",
    { "aria-label": text.tabs.table },
    h(
      "div",
      { role: "status" },
      h("p.outcome", { class: { done: justReset } }, justReset && icon("check"), state(view)),
      h("p.code", {}, h("small", {}, text.tableCode), " ", h("b", {}, status.code)),
    ),
    button(text.reset, inGame(view) && !view.recap ? ask : reset, { kind: "main" }),
    h("p.note", {}, text.resetNote(status.code_is_fixed)),
  );
}

/** @param {View} view */
function state(view) {
  const taken = view.places.filter((place) => place.taken).length;
  const title = gameInfo(view)?.title ?? "";
  if (view.demo) return text.demo;
  if (view.game) return view.recap ? text.finished(title) : text.playing(title, taken);
  if (taken) return text.seated(taken);
  return justReset ? text.ready : text.free;
}

/** @param {View} view @param {Status} status */
function keyCheck(view, { keys }) {
  const { readers, keys: lying } = view.rig;
  if (!readers.length) return h("p", {}, text.noReader);
  if (!keys.length) return h("p", {}, text.noKeys);
  if (inGame(view)) return h("p", {}, text.keysInPlay);
  const numbers = keys.map(({ number }) => number);
  const missing = numbers.filter((number) => !seen.has(number));
  const verdict = missing.length ? text.keysMissing(missing) : text.allKeysBack;
  const strange = Object.values(lying).includes(null);
  return [
    h("p", {}, text.presentKeys(readers.length > 1)),
    h("ul.keys", {}, numbers.map(keyTile)),
    h(
      "div.row.key-count",
      {},
      h(
        "p",
        { role: "status", class: { strange, done: !(strange || missing.length) } },
        strange ? text.strangeTag : verdict,
      ),
      button(text.checkAgain, checkAgain, { kind: "small" }),
    ),
  ];
}

/** @param {number} number */
function keyTile(number) {
  const back = seen.has(number);
  return h(
    "li",
    { key: number, class: { back } },
    icon(back ? "check" : "key"),
    h("strong", {}, text.key(number)),
    h("small", {}, back ? text.keyBack : text.keyAway),
  );
}
