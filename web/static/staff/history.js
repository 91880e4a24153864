/**
 * Past games: the list, each one's recap, and the charts.
 * @import { PastGame, PastRecap, Summary } from "./types.js"
 */

import { request } from "../shell/api.js";
import { button, panel, userText } from "../shell/components.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { redraw } from "../shell/store.js";
import { text as shellText } from "../shell/text.js";
import { toast } from "../shell/toast.js";
import { charts } from "./charts.js";
import { text } from "./text.js";
import { download } from "./transfer.js";

/** @type {{games: PastGame[], next_before: number | null} | null} */
let listed = null;
/** @type {Summary[]} */
let summaries = [];
let trouble = "";

/** It is read each time that it is opened, and then holds still. */
export function history() {
  const more = listed?.next_before && button(text.older, () => loadOlder().catch(complain));
  const exported = () => download("/api/history.csv").catch(complain);
  const games = listed?.games.length
    ? [
        h("ol.past", {}, listed.games.map(entry)),
        h("div.tools", {}, more, button(text.exportCsv, exported)),
      ]
    : h("p", {}, trouble || (listed ? text.noGames : text.loading));
  return [
    h("div.stack", { oncreate: load }, panel(text.games, games, h("p.note", {}, text.historyNote))),
    h("div.stack", {}, summaries.map(charts)),
  ];
}

/** @param {Error} error */
function complain({ message }) {
  toast(message);
}

async function load() {
  try {
    listed = await request("/api/history");
    redraw();
    summaries = (await request("/api/history/summary")).games;
  } catch (error) {
    [listed, summaries, trouble] = [null, [], /** @type {Error} */ (error).message];
  }
  redraw();
}

async function loadOlder() {
  const shown = listed;
  const older = await request(`/api/history?before=${shown?.next_before}`);
  if (shown && shown === listed) listed = { ...older, games: [...shown.games, ...older.games] };
  redraw();
}

/** @param {PastGame} game */
function facts({ started_at, players, seconds }) {
  const parts = [text.date(started_at), text.players(Object.keys(players).length)];
  return [...parts, text.minutes(seconds)].join(" · ");
}

/** @param {PastGame} game */
function entry(game) {
  const { id, title, winner_name: winner } = game;
  const open = () =>
    request(`/api/history/${id}`).then((past) => openDialog(title, () => recap(past)), complain);
  return h(
    "li",
    { key: id },
    h(
      "button",
      { type: "button", onclick: open },
      h("strong", {}, title),
      h("span.result", { class: { done: winner } }, winner ? text.won(winner) : text.unfinished),
      h("small", {}, facts(game)),
    ),
  );
}

/** @param {PastRecap} past */
function recap({ game, text: outcome, roles, timeline }) {
  const cast = Object.entries(game.players).map(([seat, name]) =>
    h("li", {}, userText(name), h("small", {}, roles[Number(seat)])),
  );
  const lines = timeline.map((line) => h("li.milestone", {}, line.text));
  return [
    h(
      "p.outcome",
      {},
      outcome ?? (game.winner_name ? text.won(game.winner_name) : text.unfinished),
    ),
    h("p.note", {}, facts(game)),
    h("ul.row.past-players", {}, cast),
    lines.length > 0 && [h("h3", {}, shellText.timeline), h("ol.log", {}, lines)],
  ];
}
