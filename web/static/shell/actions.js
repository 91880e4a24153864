/**
 * Sending actions, and the buttons for those that a view offers.
 * @import { Action, Child, Offer, Props, View } from "./types.js"
 */

import { request } from "./api.js";
import { button } from "./components.js";
import { confirm } from "./dialogs.js";
import { h } from "./dom.js";
import { redraw, store } from "./store.js";
import { reconnect } from "./stream.js";
import { text } from "./text.js";
import { clearToast, toast } from "./toast.js";
import { receive } from "./views.js";

const DOUBLE_TAP_MS = 450;

let settling = false;
/** @type {Promise<unknown>} */
let lastPost = Promise.resolve();

/**
 * Post, and show what comes back: the new view, or the refusal as a toast. Posts reach the table
 * in the order in which they were made.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<boolean>} whether the table accepted it
 */
export function post(path, body) {
  const posted = lastPost.then(async () => {
    try {
      const answer = await request(path, body);
      clearToast();
      if ("token" in answer) reconnect();
      if ("version" in answer) await receive(answer, "answered");
      return true;
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
      return false;
    }
  });
  lastPost = posted;
  return posted;
}

/** @param {Action} action */
export function act(action) {
  return post("/api/actions", action);
}

/**
 * The offers of a type whose fields match. `{from: undefined}` asks for a field to be absent.
 * @param {View} view
 * @param {string} type
 * @param {Props} [fields]
 */
export function offers(view, type, fields = {}) {
  return view.actions.filter(
    ({ action }) =>
      action.type === type &&
      Object.entries(fields).every(([name, value]) => (action[name] ?? undefined) === value),
  );
}

/** @param {View} view @param {string} type @param {Props} [fields] @returns {Offer | undefined} */
export function offer(view, type, fields) {
  return offers(view, type, fields)[0];
}

/**
 * For a button that the next step's button will replace: that one must not take the second half
 * of a double tap.
 * @param {Promise<unknown>} posted
 */
export async function settle(posted) {
  settling = true;
  await Promise.all([posted, new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS))]);
  settling = false;
  redraw();
}

export function isSettling() {
  return settling;
}

/**
 * The version stops a tap on a screen that is behind.
 * @param {Offer} chosen
 * @param {number} drawnAt the version in which it was on offer
 */
async function actOnce(chosen, drawnAt) {
  await lastPost;
  const same = (/** @type {Offer} */ other) => JSON.stringify(other) === JSON.stringify(chosen);
  const version = store.view?.actions.some(same) ? store.view.version : drawnAt;
  await act({ ...chosen.action, if_version: version });
}

/**
 * Draws nothing for an offer that is not there.
 * @param {Offer | undefined} chosen
 * @param {object} [options]
 * @param {string} [options.label] a shorter label; screen readers get the offer's too
 * @param {string} [options.icon]
 * @param {string} [options.kind] as for `button`
 * @param {boolean} [options.once] guard against a double tap, as main buttons do anyway
 * @param {string} [options.ask] a question to confirm first
 */
export function offerButton(chosen, { label, icon, kind, once, ask } = {}) {
  if (!chosen) return null;
  const version = store.view?.version ?? 0;
  const guarded = once ?? chosen.main ?? false;
  const send = () => (guarded ? settle(actOnce(chosen, version)) : act(chosen.action));
  const onclick = () => {
    if (guarded && settling) return;
    if (ask) confirm(ask, chosen.label, send);
    else send();
  };
  return button(label ?? chosen.label, onclick, {
    // The main button stays one element from step to step, and so keeps the keyboard's focus.
    key: chosen.main && !kind ? "main" : JSON.stringify(chosen.action),
    icon,
    kind: kind ?? (chosen.main ? "main" : ""),
    title: label && chosen.label,
    "aria-label": label && `${label}: ${chosen.label}`,
    "aria-disabled": guarded && settling,
  });
}

/** @param {View} view */
export function mainButton(view) {
  return offerButton(view.actions.find(({ main }) => main));
}

/** The row of buttons that stays under the thumb. @param {Child[]} buttons */
export function actionBar(...buttons) {
  return h("div.action-bar", { role: "group", "aria-label": text.actions }, buttons);
}
