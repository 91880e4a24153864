/**
 * A card's name and face.
 * @import { Props } from "../../shell/types.js"
 * @import { Board, Building } from "./types.js"
 */

import { h, playingCard } from "../../shell/kit.js";
import { picture } from "./pictures.js";
import { text } from "./text.js";

/** @param {Board} game @param {string} name */
export function cardOf(game, name) {
  const plain = { title: text.building, text: "", points: null };
  return game.deck.find(({ card }) => card === name) ?? plain;
}

/** @param {Board} game @param {string} name */
export function shortTitle(game, name) {
  return Object.hasOwn(text.short, name) ? text.short[name] : cardOf(game, name).title;
}

/** @param {Board} game @param {Building} building */
export function describe(game, { card, points, attack }) {
  const words = [cardOf(game, card).title, text.points(points), attack && text.harmed[attack]];
  return words.filter(Boolean).join(", ");
}

/** @param {number | null} points */
export function pip(points) {
  return Boolean(points) && h("b.pip", { "aria-hidden": true }, points);
}

/** @param {Board} game @param {string} name @param {Props & {selected?: boolean}} [props] */
export function cardFace(game, name, props) {
  const { points } = cardOf(game, name);
  return playingCard({
    title: shortTitle(game, name),
    picture: [
      picture(name),
      pip(points),
      points ? h("span.unseen", {}, `${text.points(points)}, `) : null,
    ],
    "data-card": name,
    ...props,
  });
}
