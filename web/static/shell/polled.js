/** Things that are not in the view, and that staff can change at any time. */

import { request } from "./api.js";
import { redraw } from "./store.js";

const REFRESH_MS = 5000;

/**
 * Returns a function to call while drawing. It asks again for as long as it is being called.
 * @param {string} path
 * @param {(answer: Awaited<ReturnType<typeof request>>) => void} keep
 */
export function polled(path, keep) {
  let resting = false;
  return async () => {
    if (resting || document.hidden) return;
    resting = true;
    // After a failure, the stale notice says all that there is to say.
    await request(path).then(keep, () => {});
    redraw();
    setTimeout(() => {
      resting = false;
      redraw();
    }, REFRESH_MS);
  };
}
