/**
 * What has happened: the log during a game, and the recap after it.
 * @import { Line, View } from "./types.js"
 */

import { panel, userText } from "./components.js";
import { h } from "./dom.js";
import { nameOf } from "./store.js";
import { text } from "./text.js";

/** @param {Line} line */
function entry({ id, text: words, milestone }) {
  return h("li", { key: id, class: { milestone } }, words);
}

/** The newest line comes first. @param {View} view */
export function log(view) {
  const lines = [...view.log].reverse().map(entry);
  return h(
    "ol.log.newest-first",
    { tabindex: 0, "aria-label": text.log },
    lines.length ? lines : h("li", {}, text.emptyLog),
  );
}

/** @param {View} view */
export function timeline(view) {
  return h("ol.log", { tabindex: 0, "aria-label": text.timeline }, view.recap?.timeline.map(entry));
}

/** @param {View} view */
export function recap(view) {
  if (!view.recap) return null;
  const { text: outcome, roles } = view.recap;
  const cast = Object.entries(roles).map(([seat, role]) =>
    h("div", {}, h("dt", {}, userText(nameOf(view, Number(seat)))), h("dd", {}, role)),
  );
  return h(
    "div.recap.stack",
    {},
    outcome !== view.prompt && h("p.outcome", {}, outcome),
    cast.length > 0 && h("dl.pairs", {}, cast),
    timeline(view),
  );
}

/** @param {View} view */
export function recapPanel(view) {
  return view.recap && panel(text.recap, recap(view));
}
