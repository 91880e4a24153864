/**
 * With dealt cards: a seat's own moves.
 * @import { GamePage } from "../../../shell/types.js"
 * @import { Board } from "../types.js"
 */

import { everyMove } from "../../../shell/kit.js";

/** @type {GamePage<Board>} */
export default { phone: everyMove };
