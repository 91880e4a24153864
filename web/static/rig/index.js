/**
 * The virtual rig: whatever pads and readers the build has, worked through the mock drivers.
 * @import { Device, View } from "../shell/types.js"
 */

import { button, iconButton } from "../shell/components.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { seatOf } from "./geometry.js";
import { pads, shortcuts } from "./pads.js";
import { text } from "./text.js";
import { keyHelp, keysAndReaders } from "./tokens.js";
import { send } from "./wire.js";

/** @param {View} view */
export function virtualRig(view) {
  return h(
    "section.rig.panel",
    { "aria-label": text.title },
    h(
      "div.rig-head",
      {},
      h("h2", {}, text.title, " ", h("small", {}, view.rig.build)),
      iconButton("plug", text.faults, () => openDialog(text.faults, faults)),
    ),
    h(
      "div.board",
      { class: { "with-mats": view.rig.readers.some(seatOf) } },
      pads(view),
      keysAndReaders(view),
    ),
    h("p.note", {}, keyHelp(view)),
    view.rig.pads.length > 0 && h("p.note", {}, text.help, shortcuts(view)),
  );
}

/** @param {View} view */
function faults(view) {
  return [h("p.note", {}, text.faultsNote), view.rig.devices.map(faultRow)];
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
    ok && button(text.reset, inject("reset"), { kind: "small" }),
    button(ok ? text.unplug : text.plugIn, inject(ok ? "unplugged" : null), {
      kind: ok ? "small" : "small main",
      icon: "plug",
    }),
  );
}
