/**
 * Plays each cue once at its time, and keeps the captions.
 * @import { Cue, View } from "./types.js"
 */

import { now } from "./clock.js";
import { playSound, speak, thisScreenSpeaks } from "./speaker.js";
import { redraw, store } from "./store.js";

const LATE_SECONDS = 1.5; // any later, and a cue gets only its caption
const EARLY_SECONDS = 0.05; // a timer can fire a little before its time
const CAPTION_SECONDS = 6;
const LESSON_SECONDS = 12;

/** The timer of each cue in the view. @type {Map<number, number>} */
const scheduled = new Map();
/** A way to stop each lasting sound. @type {Map<number, () => void>} */
const sounding = new Map();
/** @type {Cue[]} */
let played = [];

/** @param {View} view @param {boolean} loading whether this is the page's first view */
export function followCues({ cues }, loading) {
  for (const [id, timer] of scheduled) {
    if (cues.some((cue) => cue.id === id)) continue;
    clearTimeout(timer);
    scheduled.delete(id);
  }
  for (const cue of cues.filter(({ id }) => !scheduled.has(id))) {
    const wait = cue.at - now();
    scheduled.set(cue.id, loading && wait < 0 ? 0 : setTimeout(() => play(cue), wait * 1000));
  }
}

/** A lasting sound is joined midway, so that a reload does not leave the night unmasked. */
export function followLastingSounds() {
  const due = (thisScreenSpeaks() ? (store.view?.cues ?? []) : []).filter(
    ({ at, seconds }) => seconds && at <= now() + EARLY_SECONDS && now() < at + seconds,
  );
  for (const [id, hush] of sounding) {
    if (due.some((cue) => cue.id === id)) continue;
    hush();
    sounding.delete(id);
  }
  for (const cue of due.filter(({ id }) => !sounding.has(id))) {
    const hush = playSound(cue, cue.at + (cue.seconds ?? 0) - now());
    if (hush) sounding.set(cue.id, hush);
  }
}

/** @param {Cue} cue */
function play(cue) {
  if (now() - cue.at < LATE_SECONDS) {
    if (!cue.seconds) playSound(cue, 0);
    speak(cue);
    if (store.view?.game) store.gamePage.onCue?.({ ...store.view, game: store.view.game }, cue);
  }
  played = [...played.filter(({ at }) => now() - at < LESSON_SECONDS), cue];
  redraw();
  for (const seconds of [CAPTION_SECONDS, LESSON_SECONDS]) setTimeout(redraw, seconds * 1000);
}

/**
 * The last few cues that are still worth reading, and the latest lesson.
 * @param {(string | undefined)[]} shown sentences that are on the screen already
 */
export function captions(shown) {
  const within = (/** @type {number} */ seconds) =>
    played.filter(({ at }) => now() - at < seconds - EARLY_SECONDS && at < now() + LATE_SECONDS);
  const recent = within(CAPTION_SECONDS).filter(
    ({ text, seconds, at }) => text && !shown.includes(text) && now() < at + (seconds ?? Infinity),
  );
  return {
    lines: recent.filter(({ text }, index) => text !== recent[index + 1]?.text).slice(-2),
    lesson: within(LESSON_SECONDS)
      .filter(({ lesson }) => lesson)
      .at(-1)?.lesson,
  };
}
