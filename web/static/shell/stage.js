/**
 * The centrepiece, with the seats clockwise around it as they are at the table.
 * @import { Child, View } from "./types.js"
 */

import { h } from "./dom.js";
import { invitation } from "./join.js";
import { holdProgress, raceResult } from "./moment.js";
import { seatCard } from "./seats.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @param {View} view */
export function stage(view) {
  const { game } = view;
  const { centrepiece, drawsSeats } = store.gamePage;
  const middle = game ? centrepiece?.({ ...view, game }) : invitation(view);
  return h(
    "section.stage",
    { "aria-label": text.theTable },
    game && drawsSeats ? h("div.whole", {}, middle) : ring(view, middle),
    h("div.stage-notes", {}, raceResult(view), holdProgress(view)),
  );
}

/** Down the right-hand side, then up the left. @param {View} view @param {Child} middle */
function ring(view, middle) {
  const rows = Math.ceil(view.places.length / 2);
  const seats = view.places.map(({ seat }, index) => {
    const right = index < rows;
    const row = right ? index : 2 * rows - 1 - index;
    const fromMiddle = rows > 1 ? (2 * row) / (rows - 1) - 1 : 0;
    const style = { "--row": row + 1, "--curve": (fromMiddle ** 2).toFixed(2) };
    return h("li", { key: seat, class: right ? "right" : "left", style }, seatCard(view, seat));
  });
  return h(
    "div.ring",
    { style: { "--rows": rows } },
    h("div.centrepiece", {}, middle),
    h("ol", { "aria-label": text.seats }, seats),
  );
}
