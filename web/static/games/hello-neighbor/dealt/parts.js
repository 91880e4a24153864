/**
 * Small pieces that every step of the phone's panel uses.
 * @import { Child, Offer, Props, View } from "../../../shell/types.js"
 */

import { act, button, confirm, h, nameOf, playingCard, redraw } from "../../../shell/kit.js";
import { picture } from "../pictures.js";
import { text } from "./text.js";

const DOUBLE_TAP_MS = 400;

let settling = false;

/**
 * Other players change the view all the time, so a seat's move is not tied to a version. The
 * pause keeps a double tap off the button that takes this one's place.
 * @param {Offer} chosen
 */
function playOnce({ action }) {
  if (settling) return;
  settling = true;
  setTimeout(() => {
    settling = false;
    redraw();
  }, DOUBLE_TAP_MS);
  act(action);
}

/**
 * @param {Offer | undefined} chosen
 * @param {{label?: string, ask?: string | false, icon?: string, kind?: string}} [options]
 */
export function moveButton(chosen, { label, ask, ...look } = {}) {
  if (!chosen) return null;
  const play = () => playOnce(chosen);
  return button(label ?? chosen.label, ask ? () => confirm(ask, chosen.label, play) : play, {
    key: JSON.stringify(chosen.action),
    kind: chosen.main ? "main" : "",
    "aria-label": label && `${label}: ${chosen.label}`,
    "aria-disabled": settling,
    ...look,
  });
}

/** @param {string} name a role or an Object @param {Props} [props] */
export function card(name, props) {
  return playingCard({
    title: text.cards[name],
    picture: picture(name),
    "data-card": name,
    ...props,
  });
}

/** @param {string} label @param {Child} cards */
export function cardRow(label, cards) {
  return h("div.card-row", { role: "group", "aria-label": label }, cards);
}

/** Isolated, so that a right-to-left name cannot turn a sentence around. @param {View} view @param {number} seat */
export function who(view, seat) {
  return `\u2068${nameOf(view, seat)}\u2069`;
}

/** @param {View} view @param {number[]} seats */
export function names(view, seats) {
  return seats.map((seat) => who(view, seat));
}

/** A private sentence mentions seats, whose names can change. @param {View} view @param {string} sentence */
export function withNames(view, sentence) {
  return sentence.replace(/<seat-(\d+)>/g, (_, seat) => who(view, Number(seat)));
}
