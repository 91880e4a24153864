/**
 * Getting in: the QR code and the table code for those who may see them, a form for the others.
 * @import { View } from "./types.js"
 */

import { post } from "./actions.js";
import { request, urlOf } from "./api.js";
import { button, field, form } from "./components.js";
import { h } from "./dom.js";
import { redraw } from "./store.js";
import { text } from "./text.js";

const REFRESH_MS = 15_000; // the code and the rig's address can both change

/** @type {{code: string, url: string} | null} */
let join = null;
let fetchedAt = -Infinity;

/** @param {View} view */
function joinDetails(view) {
  if (view.level === "watcher") {
    join = null;
    fetchedAt = -Infinity;
  } else if (performance.now() - fetchedAt > REFRESH_MS) {
    fetchedAt = performance.now();
    request("/api/join").then(
      (answer) => {
        join = answer;
        redraw();
      },
      () => {}, // the stale notice says all that there is to say
    );
  }
  return join;
}

/** @param {View} view */
export function joinCard(view) {
  const details = joinDetails(view);
  if (!details) return null;
  const src = urlOf("/api/join.svg");
  return h(
    "div.join",
    {},
    h("img.qr", { key: details.url, src: `${src}#${details.code}`, alt: text.qrCode }),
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
    field(text.tableCode, input, text.whereIsTheCode),
    button(text.comeIn, null, { kind: "main" }),
  );
}
