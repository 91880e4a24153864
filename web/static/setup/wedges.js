/**
 * Touch the wedge that is lit: the rig learns which wire belongs to which seat.
 * @import { Step, Survey } from "./types.js"
 */

import { button, disclosure } from "../shell/components.js";
import { confirm } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { mark, pairs } from "./pieces.js";
import { text } from "./text.js";
import { stopTesting, test, use, workshop } from "./workshop.js";

const words = text.wedges;

/** The channel on which each pad answered. @type {Map<string, number>} */
const matched = new Map();
/** @type {Set<string>} */
const skipped = new Set();
/** The pad that the rig is waiting for. @type {string | null} */
let asked = null;
/** Two pads for which the same wedge was touched. @type {string[]} */
let confused = [];

/** @type {Step} */
export const wedges = {
  name: "wedges",
  icon: "hand",
  words,
  applies: ({ survey }) => survey.wedges.length > 1,
  done: ({ survey }) => matched.size === survey.wedges.length,
  draw: ({ survey }) => [
    h("p.intro", {}, words.intro),
    h("div.panel.stack.task", {}, workshop.testing ? question(survey) : invitation(survey)),
    disclosure(
      words.map,
      pairs(
        survey.wedges.map(({ pad, channel, thresholds }) => [
          text.place(pad),
          words.channel(channel, thresholds !== null),
        ]),
      ),
      button(words.forget, () => confirm(words.askForget, words.forget, forget), { icon: "undo" }),
    ),
  ],
  follow(survey) {
    const wedge = survey.wedges.find(({ pad }) => pad === asked);
    if (!wedge || !workshop.testing || survey.learning) return;
    const [earlier] = [...matched].find(([, channel]) => channel === wedge.channel) ?? [];
    confused = earlier ? [earlier, wedge.pad] : [];
    if (earlier) matched.delete(earlier);
    else matched.set(wedge.pad, wedge.channel);
    askNext(survey);
  },
};

function startAfresh() {
  matched.clear();
  skipped.clear();
  confused = [];
}

function forget() {
  startAfresh();
  stopTesting();
  use("forget-wiring");
}

/** @param {Survey} survey */
async function askNext(survey) {
  asked = null;
  const next = survey.wedges.find(({ pad }) => !matched.has(pad) && !skipped.has(pad));
  if (!next) return stopTesting();
  await test("learn", { pad: next.pad });
  asked = next.pad;
}

/** @param {Survey} survey */
function invitation(survey) {
  const finished = matched.size === survey.wedges.length;
  const begin = () => {
    startAfresh();
    askNext(survey);
  };
  const outcome = finished
    ? mark("good", words.finished)
    : skipped.size > 0 && mark("bad", words.skipped([...skipped]));
  return [
    h("p", { role: "status" }, outcome),
    ring(survey),
    button(outcome ? words.again : words.start, begin, { key: "go", kind: finished ? "" : "main" }),
  ];
}

/** @param {Survey} survey */
function question(survey) {
  const { learning } = survey;
  const skip = () => {
    if (!asked) return;
    skipped.add(asked);
    askNext(survey);
  };
  return [
    h("p.ask", { role: "status" }, icon("hand"), learning && words.ask(learning, !!survey.lit)),
    ring(survey),
    h("p.note", {}, words.progress(matched.size, survey.wedges.length)),
    confused.length > 0 && h("p", { role: "alert" }, mark("bad", words.twice(confused))),
    button(words.skip, skip, { key: "go" }),
  ];
}

/** How far the walk has come. The words beside it say the same. @param {Survey} survey */
function ring({ wedges: all, learning }) {
  const dots = all.map(({ pad }, index) =>
    h(
      "span",
      {
        style: { "--turn": `${index / all.length}turn` },
        class: { asked: pad === learning, "is-good": matched.has(pad), "is-bad": skipped.has(pad) },
      },
      matched.has(pad) ? icon("check") : (pad.split("-")[1] ?? h("small", {}, text.place(pad))),
    ),
  );
  return h("div.walk", { "aria-hidden": true }, icon("door"), dots);
}
