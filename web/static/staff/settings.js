/**
 * The venue's preferences. Each is saved as it is changed.
 * @import { GameInfo, HouseRule, RuleValues, View } from "../shell/types.js"
 * @import { Preferences, Status } from "./types.js"
 */

import { act, post } from "../shell/actions.js";
import { button, disclosure, field, panel } from "../shell/components.js";
import { h } from "../shell/dom.js";
import { thisScreenSpeaks, toggleSpeaker } from "../shell/speaker.js";
import { redraw } from "../shell/store.js";
import { change } from "./session.js";
import { text } from "./text.js";

const DEMO_SECONDS = [120, 300, 600, 1800];

/** Fields keep what was entered, so they are made anew when that is not what the table has. */
let edition = 0;
/** What is being changed, until the table has it. @type {Partial<Preferences>} */
let pending = {};

/** @param {Partial<Preferences>} changes */
async function prefer(changes) {
  const sent = { ...pending, ...changes };
  pending = sent;
  redraw();
  if (!(await change("/api/staff/preferences", changes))) edition++;
  if (pending === sent) pending = {};
  redraw();
}

/** @param {(input: HTMLInputElement) => unknown} use */
function withInput(use) {
  return (/** @type {Event} */ event) => use(/** @type {HTMLInputElement} */ (event.currentTarget));
}

/** @param {View} view @param {Status} status */
export function settings(view, status) {
  const chosen = { ...status.preferences, ...pending };
  const lessons = {
    type: "checkbox",
    checked: chosen.lessons,
    onchange: withInput(({ checked }) => prefer({ lessons: checked })),
  };
  return [
    h(
      "div.stack",
      { key: `room-${edition}` },
      panel(
        text.sound,
        speakers(view, status),
        slider("volume", chosen.volume, text.volumeNote),
        button(text.sample, () => post("/api/staff/sample", {}), { icon: "sound" }),
        field(text.lessons, lessons, text.lessonsNote),
      ),
      panel(text.lights, slider("brightness", chosen.brightness), demo(chosen.demo_after_seconds)),
    ),
    h(
      "div.stack",
      { key: `rules-${edition}` },
      panel(
        text.houseRules,
        h("p.note", {}, text.houseRulesNote),
        status.games.map((game) => houseRules(game, chosen.house_rules)),
      ),
      h("p.note", {}, text.savedAtOnce),
    ),
  ];
}

/** @param {View} view @param {Status} status */
function speakers({ speaker }, { rig_has_voice }) {
  const here = thisScreenSpeaks();
  /** @param {string} label @param {boolean} on @param {() => unknown} choose */
  const option = (label, on, choose) =>
    button(label, () => on || choose(), {
      kind: "option",
      icon: on ? "check" : undefined,
      "aria-pressed": on,
    });
  const usual = speaker === null || speaker === "rig";
  const giveBack = () => act({ type: "speak_here", screen: null });
  return h(
    "fieldset.stack",
    {},
    h("legend", {}, text.whoSpeaks),
    h(
      "div.options",
      {},
      option(rig_has_voice ? text.theRig : text.tableScreen, usual, giveBack),
      option(text.thisDevice, here, toggleSpeaker),
    ),
    !(usual || here) && h("p.note", {}, text.otherScreenSpeaks),
    speaker === null && h("p.note", {}, text.noRigVoice, " ", text.tableScreenSpeaks),
  );
}

/** @param {"volume" | "brightness"} name @param {number} fraction @param {string} [note] */
function slider(name, fraction, note) {
  const input = {
    type: "range",
    min: name === "volume" ? 0 : 5, // dark lights would look like a broken rig
    max: 100,
    step: 5,
    value: Math.round(fraction * 100),
    onchange: withInput(({ value }) => prefer({ [name]: Number(value) / 100 })),
  };
  return field(`${text[name]}: ${text.percent(fraction)}`, input, note);
}

/** @param {number | null} current */
function demo(current) {
  const choices = [...new Set([null, ...DEMO_SECONDS, current])].map((seconds) =>
    h(
      "option",
      { value: seconds ?? "", selected: seconds === current },
      seconds ? text.after(seconds) : text.never,
    ),
  );
  const onchange = withInput(({ value }) => prefer({ demo_after_seconds: Number(value) || null }));
  return h(
    "label.field",
    {},
    h("span", {}, text.idleDemo, h("small", {}, text.idleDemoNote)),
    h("select", { onchange }, choices),
  );
}

/** @param {GameInfo} game @param {Record<string, RuleValues>} all */
function houseRules({ name, title, cards }, all) {
  const { [name]: own, ...others } = all;
  const fields = everyRule(cards)
    .filter(([, { type }]) => type !== "seat") // who sits where is for each group to say
    .map(([rule, shape]) =>
      ruleField(shape, (value) =>
        prefer({ house_rules: { ...others, [name]: { ...own, [rule]: value } } }),
      ),
    );
  const forget = async () => {
    await prefer({ house_rules: others });
    for (const form of document.forms) if (form.name === name) form.reset();
  };
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  const undo = button(text.usualRules, forget, { icon: "undo" });
  return fields.length > 0 && disclosure(title, h("form.stack", { name, onsubmit }, fields, undo));
}

/** Each rule once, though its default may depend on the cards. @param {GameInfo["cards"]} cards */
function everyRule(cards) {
  /** @type {Map<string, HouseRule>} */
  const found = new Map();
  for (const [kind, { rules }] of Object.entries(cards)) {
    for (const [name, rule] of Object.entries(rules)) {
      const first = found.get(name) ?? rule;
      const note = rule.default === first.default ? "" : text.differs(kind, rule.default);
      found.set(name, { ...first, description: `${first.description} ${note}` });
    }
  }
  return [...found];
}

/** @param {HouseRule} rule @param {(value: boolean | number) => unknown} save */
function ruleField({ title, description, type, minimum, maximum, default: value }, save) {
  const input =
    type === "boolean"
      ? { type: "checkbox", checked: value, onchange: withInput((box) => save(box.checked)) }
      : {
          type: "number",
          value,
          min: minimum,
          max: maximum,
          step: type === "integer" ? 1 : "any",
          required: true,
          onchange: withInput((box) => box.reportValidity() && save(box.valueAsNumber)),
        };
  return field(title, input, description);
}
