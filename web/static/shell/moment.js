/**
 * What is happening right now: the instruction, the clocks, the open question and the captions.
 * @import { Child, View } from "./types.js"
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
    { class: { asking: question, long: words.length > 40, longer: words.length > 52 } },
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

/** Every sound in words. In a demo, they are the commentary. @param {View} view */
export function captionStrip(view) {
  const { lines, lesson } = captions([view.prompt, view.holding?.label]);
  return h(
    "div.captions",
    { role: "log", "aria-label": text.captions },
    lesson && !view.recap && h("p.lesson", { key: lesson }, icon("bulb"), lesson),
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

/** The table screen has the seats themselves to tap. @param {View} view */
function answerButtons(view) {
  const answers = offers(view, "answer").map((answer) => {
    if (!String(answer.action.pad).startsWith("seat-"))
      return offerButton(answer, { kind: "main", once: true });
    return store.page !== "table" && offerButton(answer, { kind: "answer" });
  });
  return [answers, offerButton(offer(view, "dismiss"))];
}

/** The table's buttons of the moment, for the table screen and the Leader. @param {View} view */
export function tableButtons(view) {
  const { game } = view;
  if (view.question) return actionBar(answerButtons(view));
  const undo = offerButton(offer(view, "undo"), { icon: "undo", kind: "quiet undo", once: true });
  const others = game && store.gamePage.buttons?.({ ...view, game });
  const main = mainButton(view);
  return centredBar(undo, main ?? others, main && others);
}

/**
 * The middle button stays in one place, whatever comes and goes beside it.
 * @param {Child} before
 * @param {Child} middle
 * @param {Child} after
 */
export function centredBar(before, middle, after) {
  return actionBar([before, middle, after].map((buttons) => h("div.third", {}, buttons)));
}
