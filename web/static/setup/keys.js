/**
 * Enrol, replace and forget keys by presenting them. The pads go on working meanwhile.
 * @import { View } from "../shell/types.js"
 * @import { Bench, Key, Step } from "./types.js"
 */

import { button } from "../shell/components.js";
import { confirm } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { store } from "../shell/store.js";
import { text as shellText } from "../shell/text.js";
import { change } from "../staff/session.js";
import { mark } from "./pieces.js";
import { text } from "./text.js";

const KEYS_IN_A_GAME = 3;
const words = text.keys;

/** How things stood when this page last asked for a tag. @type {{keys: Key[], cue: number, old?: Key} | null} */
let asked = null;

/** @type {Step} */
export const keys = {
  name: "keys",
  icon: "key",
  words,
  applies: ({ view }) => view.rig.readers.includes("door"),
  done: (bench) => bench.keys.length >= KEYS_IN_A_GAME,
  draw: (bench) => [
    h("p.intro", {}, words.intro(KEYS_IN_A_GAME)),
    h("div.panel.stack.task", {}, bench.view.rig.enrolling ? question(bench) : invitation(bench)),
    h(
      "ul.key-list",
      {},
      bench.keys.map((key) => keyRow(bench, key)),
    ),
    h("p.note", {}, bench.keys.length > 0 ? words.which : words.none),
  ],
  leave() {
    // Or else the next tag that a player puts down would become a key.
    if (asked && store.view?.rig.enrolling) cancel();
    asked = null;
  },
};

/** @param {Bench} bench @param {Key} [old] */
function enrol({ view, keys: known }, old) {
  asked = { keys: known, cue: Math.max(0, ...view.cues.map(({ id }) => id)), old };
  change("/api/keys/enrol", { replace: old?.uid ?? null });
  scrollTo(0, 0);
}

function cancel() {
  change("/api/keys/enrol/cancel");
}

/** @param {Bench} bench */
function invitation(bench) {
  const fresh = bench.keys.find(({ uid }) => asked?.keys.every((key) => key.uid !== uid));
  const kind = keys.done(bench) ? "" : "main";
  return [
    h("p", { role: "status" }, fresh && mark("good", words.enrolled(fresh.number))),
    button(words.add, () => enrol(bench), { key: "go", icon: "plus", kind }),
  ];
}

/** @param {Bench} bench */
function question({ view }) {
  const request = asked?.old ? words.presentFor(asked.old.number) : words.present;
  const objection = objectionIn(view);
  return [
    h("p.ask", { role: "status" }, icon("key"), request),
    h("p.note", {}, words.liftFirst),
    objection && h("p", { role: "alert" }, mark("bad", objection)),
    button(words.cancel, cancel, { key: "go" }),
  ];
}

/** Why the rig would not take the last tag. @param {View} view */
function objectionIn(view) {
  const since = asked?.cue ?? Infinity;
  return view.cues.filter(({ id, sound }) => id > since && sound === "buzz").at(-1)?.text;
}

/** @param {Bench} bench @param {Key} key */
function keyRow(bench, key) {
  const { uid, number } = key;
  const name = words.name(number);
  const [reader] = Object.entries(bench.view.rig.keys).find(([, on]) => on === number) ?? [];
  const where = reader && words.restsOn(shellText.device(`${reader}-reader`));
  const forget = () =>
    confirm(words.askForget(number), words.forget, () => change("/api/keys/forget", { uid }));
  /** @param {string} label @param {() => unknown} onclick */
  const tool = (label, onclick) =>
    button(label, onclick, { kind: "small", "aria-label": `${label} ${name}` });
  return h(
    "li.panel",
    { key: number, class: { down: Boolean(reader) } },
    icon("key"),
    h("p.words", {}, h("strong", {}, name), h("small", {}, where)),
    tool(words.replace, () => enrol(bench, key)),
    tool(words.forget, forget),
  );
}
