/** All that a game's page module needs from the shell. `GamePage` in types.d.ts is what it gives. */

export { act, actionBar, mainButton, offer, offerButton, offers } from "./actions.js";
export { now } from "./clock.js";
export {
  button,
  countdown,
  disclosure,
  field,
  form,
  fractionLeft,
  hint,
  iconButton,
  link,
  panel,
  playingCard,
  seatPicker,
  userText,
} from "./components.js";
export { confirm, openDialog } from "./dialogs.js";
export { h, loadStyles } from "./dom.js";
export { reference } from "./frame.js";
export { icon } from "./icons.js";
export { everyMove, seatList } from "./leader.js";
export { recall, remember } from "./preferences.js";
export { badge, lightOf, seatCard } from "./seats.js";
export { gameInfo, nameOf, redraw, store } from "./store.js";
export { toast } from "./toast.js";
