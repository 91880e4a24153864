/**
 * The night by touch, for a player who cannot hear it with their eyes shut. The phone knows no
 * role here, so it buzzes the same for everyone.
 * @import { Cue, View } from "../../shell/types.js"
 * @import { Board } from "./types.js"
 */

import { disclosure, field, h, recall, remember, store } from "../../shell/kit.js";
import { text } from "./text.js";

const PULSE_MS = 180;

/** @param {number} pulses */
function buzz(pulses) {
  navigator.vibrate?.(Array(pulses * 2 - 1).fill(PULSE_MS));
}

export function nightByTouch() {
  const onchange = (/** @type {Event} */ event) => {
    const { checked } = /** @type {HTMLInputElement} */ (event.target);
    remember("buzz", checked ? "on" : "off");
    if (checked) buzz(1);
  };
  const steps = text.night.steps.map((step) => h("li", {}, step));
  return disclosure(
    text.night.title,
    h("p", {}, text.night.how),
    h("ol.night-steps", {}, steps),
    field(text.night.toggle, { type: "checkbox", checked: recall("buzz") === "on", onchange }),
  );
}

/** @param {View<Board>} view @param {Cue} cue */
export function buzzTheNight({ game, cues }, cue) {
  if (store.page !== "play" || game.phase !== "night" || recall("buzz") !== "on") return;
  // Old lines leave the view, so the step is counted back from the end of the script.
  const later = cues.filter(({ speech, at }) => speech && at > cue.at).length;
  const step = text.night.steps.length - later;
  if (cue.speech && step > 0) buzz(step);
}
