/**
 * What this page knows, and when it is drawn again.
 * @import { GameInfo, GamePage, View } from "./types.js"
 */

const LONGEST_PRESS_MS = 800;

export const store = {
  /** @type {View | null} */
  view: null,
  /** Which page this is: "table", "lead", "play" and so on. */
  page: "",
  /** Whether the page draws the table itself, as the table screen and a wide /play do. */
  showsTable: false,
  /** @type {GameInfo[]} */
  games: [],
  /** @type {GamePage} */
  gamePage: {},
  /** Nothing has been heard from the table for a while. */
  stale: false,
};

let draw = () => {};
let queued = false;
let pressed = false;
let pressTimer = 0;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
  // The page holds still under a finger, so that the tap lands on the button that it was meant
  // for. A control that must answer while it is held opts out with `data-held`.
  addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Element && target.closest("button:not([data-held]), a"))) return;
    pressed = true;
    releaseAfter(LONGEST_PRESS_MS);
  });
  addEventListener("click", () => releaseAfter(0));
  addEventListener("pointercancel", () => releaseAfter(0));
}

/** @param {number} ms */
function releaseAfter(ms) {
  clearTimeout(pressTimer);
  pressTimer = setTimeout(() => {
    pressed = false;
    redraw();
  }, ms);
}

/** Call this after changing anything that the page is drawn from. */
export function redraw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    if (!pressed) draw();
  });
}

/** @param {View} view */
export function gameInfo(view) {
  return store.games.find(({ name }) => name === view.game?.name);
}

/** @param {View} view @param {number} seat */
export function nameOf(view, seat) {
  return view.places.find((place) => place.seat === seat)?.name ?? String(seat);
}
