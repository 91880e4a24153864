/**
 * A player's panel: the step of the moment on top, and the hand and its buttons under the thumb.
 * @import { SeatView } from "./types.js"
 */

import {
  act,
  actionBar,
  button,
  disclosure,
  h,
  hint,
  offer,
  seatCard,
} from "../../../shell/kit.js";
import { tally } from "../board.js";
import { moveButton, who } from "./parts.js";
import { aiming, powerButtons } from "./powers.js";
import { roleCard } from "./role.js";
import { waysOn } from "./table.js";
import { text } from "./text.js";
import { hand, tradeNews, trading } from "./trading.js";
import { freshPeeks, heard, keyHolders, privateNotes } from "./trust.js";

/** A new step begins with its instruction in sight. */
const toTop = () => scrollTo(0, 0);

/** One hint at a time: the one for what this seat can do now. @param {SeatView} view */
function firstTime(view) {
  const topic = Object.keys(text.hints).find((type) => offer(view, type));
  return topic && hint(`hello-neighbor.${topic}`, text.hints[topic]);
}

/** @param {SeatView} view */
function step(view) {
  const { phase } = view.game;
  if (phase === "trading") return trading(view);
  const aim = aiming(view);
  const armed = phase === "powers" && view.me.set === "lever" && !view.game.lever_open;
  return (
    aim ?? [
      armed && h("p.panel.armed", {}, text.leversReady),
      freshPeeks(view),
      phase === "powers" && keyHolders(view),
      phase === "vote" && heard(view),
    ]
  );
}

/** @param {SeatView} view */
function buttons(view) {
  const own = (/** @type {string} */ type) => moveButton(offer(view, type));
  const even = { kind: "even" };
  return [
    own("ready"),
    own("sit_down"),
    powerButtons(view),
    moveButton(offer(view, "vote", { yes: false }), { label: text.no, icon: "close", ...even }),
    moveButton(offer(view, "vote", { yes: true }), { label: text.yes, icon: "hand", ...even }),
    view.game.nominee === view.me.seat && own("use_key"),
    moveButton(offer(view, "discard"), { label: text.discard, ...even }),
    moveButton(offer(view, "keep"), { label: text.keep, ...even }),
  ];
}

/** @param {SeatView} view */
function others(view) {
  const seats = view.game.seats.map(({ seat }) => seatCard(view, seat));
  return h(
    "section.stack.others",
    { "aria-label": text.theTable },
    tally(view.game),
    h("div.seat-grid", {}, seats),
    view.game.phase !== "vote" && heard(view),
  );
}

/** @param {SeatView} view */
function moveOn(view) {
  const people = view.places.filter(
    ({ seat, bot }) => seat in view.game.hand_sizes && !bot && seat !== view.me.seat,
  );
  const handOver = people.map(({ seat }) =>
    button(text.handToBot(who(view, seat)), () => act({ type: "hand_to_bot", seat }), {
      key: seat,
      kind: "small",
      icon: "bot",
    }),
  );
  return disclosure(text.moveOn, waysOn(view), handOver);
}

/** @param {SeatView} view */
export function phone(view) {
  const { phase, floor } = view.game;
  const mine = floor === view.me.seat;
  if (phase === "over") return h("div.dealt-step", { key: phase, oncreate: toTop });
  if (phase === "setup" || phase === "night") {
    return [roleCard(view), moveOn(view), actionBar(buttons(view))];
  }
  return [
    firstTime(view),
    h("div.stack.dealt-step", { key: `${phase} ${mine}`, oncreate: toTop }, step(view)),
    others(view),
    roleCard(view),
    privateNotes(view),
    moveOn(view),
    actionBar(
      h("div.holding-cards", {}, phase === "trading" && tradeNews(view), hand(view)),
      buttons(view),
    ),
  ];
}
