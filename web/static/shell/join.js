/**
 * Getting in: the QR code and the table code for those who may see them, a form for the others.
 * @import { View } from "./types.js"
 */

import { post } from "./actions.js";
import { urlOf } from "./api.js";
import { button, field, form } from "./components.js";
import { h } from "./dom.js";
import { polled } from "./polled.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @type {{code: string, url: string} | null} */
let details = null;
let edition = 0; // gives a new QR code a new address, past the browser's image cache

const refresh = polled("/api/join", (answer) => {
  if (answer.url !== details?.url) edition++;
  details = answer;
});

/** @param {View} view */
export function joinCard(view) {
  if (view.level === "watcher") details = null;
  else refresh();
  if (!details) return null;
  return h(
    "div.join",
    {},
    h("img.qr", { src: urlOf(`/api/join.svg?edition=${edition}`), alt: text.qrCode }),
    h(
      "p",
      {},
      h("strong", {}, text.scanToJoin),
      h("span.address", {}, new URL(details.url).host),
      h("span.code", {}, h("small", {}, text.code), " ", h("b", {}, details.code)),
    ),
  );
}

/** The lobby's centrepiece. @param {View} view */
export function invitation(view) {
  return h("div.invitation", {}, view.level === "watcher" ? codeForm() : joinCard(view));
}

/** The table screen cannot send people to itself. */
function whereIsTheCode() {
  if (store.page !== "table") return text.codeIsOnScreen;
  const rig = store.view?.rig;
  const works = rig && !rig.mock && rig.devices.every(({ ok }) => ok);
  const hasChord = works && ["door", "vote"].every((pad) => rig.pads.includes(pad));
  return hasChord ? text.codeIsSpelled : text.codeIsPrinted;
}

/** @param {() => void} [done] */
export function codeForm(done) {
  const logIn = async (/** @type {FormData} */ data) => {
    if (await post("/api/login", { code: String(data.get("code")).trim() })) done?.();
  };
  const input = {
    name: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  };
  return form(
    logIn,
    field(text.tableCode, input, whereIsTheCode()),
    button(text.comeIn, null, { kind: "main" }),
  );
}
