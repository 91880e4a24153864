/**
 * What is happening right now: the instruction, the clocks, the open question and the captions.
 * @import { View } from "./types.js"
 */

import { actionBar, mainButton, offer, offerButton, offers } from "./actions.js";
import { now } from "./clock.js";
import { countdown, fractionLeft } from "./components.js";
import { captions } from "./cues.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { nameOf, store } from "./store.js";
import { text } from "./text.js";

/** When this page first saw the open question, which gives its ring a length. */
let asked = { ends_at: 0, seconds: 0 };

/** @param {View} view @param {string} [prompt] in place of the view's own */
export function instruction(view, prompt) {
  const { question } = view;
  if (question && question.ends_at !== asked.ends_at) {
    asked = { ends_at: question.ends_at, seconds: Math.max(question.ends_at - now(), 1) };
  }
  const clocks = question ? [{ ...asked, label: text.toAnswer }] : view.countdowns;
  const words = prompt ?? question?.prompt ?? view.prompt;
  return h(
    "div.instruction",
    { class: { asking: question, long: words.length > 44 } },
    h(
      "div.words",
      {},
      h("h1", { "aria-live": "polite" }, words),
      !prompt && h("p.guide", {}, view.guide),
    ),
    h("div.clocks", {}, clocks.filter(({ label }) => label).map(countdown)),
  );
}

/** @param {View} view */
export function holdProgress({ holding }) {
  if (!holding) return null;
  const done = 1 - fractionLeft(holding);
  return h(
    "div.holding",
    {
      key: holding.ends_at,
      role: "progressbar",
      "aria-label": holding.label,
      "aria-valuenow": Math.round(done * 100),
      style: { "--done": done.toFixed(3) },
    },
    h("small", {}, text.keepHolding),
    h("strong", {}, holding.label),
  );
}

/** @param {View} view */
export function raceResult(view) {
  const { race } = view;
  if (!race) return null;
  const name = (/** @type {number} */ seat) => nameOf(view, seat);
  if (race.tied.length > 1) {
    return h("p.race", {}, icon("coin"), text.coinToss(race.tied.map(name), name(race.winner)));
  }
  if (race.runner_up === null || race.margin_ms === null) return null;
  const margin = text.margin(name(race.winner), name(race.runner_up), race.margin_ms);
  return h("p.race", {}, icon("flash"), margin);
}

/** Every sound in words. In a demo, they are the commentary. */
export function captionStrip() {
  const { lines, lesson } = captions();
  return h(
    "div.captions",
    { role: "log", "aria-label": text.captions },
    lesson && h("p.lesson", { key: lesson }, icon("bulb"), lesson),
    h(
      "p.lines",
      {},
      lines.map(({ id, text: words, sound }) =>
        h(
          "span.caption",
          { key: id, class: { refusal: sound === "buzz" } },
          sound === "buzz" && icon("warning"),
          words,
        ),
      ),
    ),
  );
}

/** The buttons that answer the open question. @param {View} view */
export function answerButtons(view) {
  const answers = offers(view, "answer").map((answer) => {
    const seat = Number(String(answer.action.pad).split("-")[1]);
    return offerButton(answer, { kind: seat ? "answer" : "main", once: true });
  });
  return [answers, offerButton(offer(view, "dismiss"), { kind: "quiet" })];
}

/** The table's buttons of the moment, for the table screen and the Leader. @param {View} view */
export function tableButtons(view) {
  const { game } = view;
  if (view.question) return actionBar(answerButtons(view));
  const undo = offer(view, "undo");
  return actionBar(
    null,
    offerButton(undo, { icon: "undo", kind: "quiet undo", once: true }),
    game && store.gamePage.buttons?.({ ...view, game }),
    mainButton(view),
  );
}
