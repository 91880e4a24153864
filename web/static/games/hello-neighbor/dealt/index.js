/**
 * With dealt cards: a panel for each seat, and what the cards add to the table screen.
 * @import { GamePage } from "../../../shell/types.js"
 * @import { Dealt, Player } from "./types.js"
 */

import { loadStyles } from "../../../shell/kit.js";
import { phone } from "./phone.js";
import { centrepiece, seat, waysOn } from "./table.js";

await loadStyles(new URL("./dealt.css", import.meta.url));

/** @type {GamePage<Dealt, Player>} */
export default { phone, centrepiece, seat, buttons: waysOn };
