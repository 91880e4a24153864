/**
 * The virtual rig: whatever pads and readers the build has, worked through the mock drivers.
 * @import { Device, View } from "../shell/types.js"
 */

import { button, iconButton } from "../shell/components.js";
import { openDialog } from "../shell/dialogs.js";
import { h, loadStyles } from "../shell/dom.js";
import { text } from "../shell/text.js";
import { seatOf } from "./geometry.js";
import { pads, shortcuts } from "./pads.js";
import { keyHelp, keysAndReaders } from "./tokens.js";
import { send } from "./wire.js";

await loadStyles(new URL("./rig.css", import.meta.url));

/** @param {View} view */
export function virtualRig(view) {
  return h(
    "section.rig.panel",
    { "aria-label": text.rig.title },
    h(
      "div.rig-head",
      {},
      h("h2", {}, text.rig.title, " ", h("small", {}, view.rig.build)),
      iconButton("plug", text.rig.faults, () => openDialog(text.rig.faults, faults)),
    ),
    h(
      "div.board",
      { class: { "with-mats": view.rig.readers.some(seatOf) } },
      pads(view),
      keysAndReaders(view),
    ),
    h("p.note", {}, keyHelp(view)),
    view.rig.pads.length > 0 && h("p.note", {}, text.rig.help, shortcuts(view)),
  );
}

/** @param {View} view */
function faults(view) {
  return [h("p.note", {}, text.rig.faultsNote), view.rig.devices.map(faultRow)];
}

/** @param {Device} device */
function faultRow({ name, ok }) {
  const inject = (/** @type {string | null} */ fault) => () =>
    send("fault", { device: name, fault });
  const title = text.device(name);
  return h(
    "div.field",
    { key: name, role: "group", "aria-label": title },
    h("span", {}, title),
    ok && button(text.rig.reset, inject("reset"), { kind: "small" }),
    button(ok ? text.rig.unplug : text.rig.plugIn, inject(ok ? "unplugged" : null), {
      kind: ok ? "small" : "small main",
      icon: "plug",
    }),
  );
}
