/** The virtual rig's line to the mock drivers. */

import { post } from "../shell/actions.js";
import { request } from "../shell/api.js";
import { redraw } from "../shell/store.js";

let waiting = 0;

/** @param {"touch" | "tag" | "fault"} sensor @param {object} body */
export async function send(sensor, body) {
  waiting++;
  redraw();
  await post(`/api/mock/${sensor}`, body);
  waiting--;
  redraw();
}

/** For a page that is closing, and cannot wait its turn. @param {string} pad */
export function releaseNow(pad) {
  request("/api/mock/touch", { pad, down: false });
}

/** Whether the view has caught up with all that was sent. */
export function wireIsIdle() {
  return waiting === 0;
}
