/** The table's clock, as this page reckons it. */

const JUMP_SECONDS = 1;

let offset = Number.NaN;

/** Seconds on the table's clock. */
export function now() {
  return performance.now() / 1000 + (offset || 0);
}

/**
 * The quickest report is the truest. One that is far behind means that the table has restarted.
 * @param {number} reported
 */
export function setClock(reported) {
  const measured = reported - performance.now() / 1000;
  offset = offset - measured < JUMP_SECONDS ? Math.max(offset, measured) : measured;
}
