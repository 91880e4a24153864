/** The Leader's page. */

import { start } from "../shell/app.js";
import { link } from "../shell/components.js";
import { h } from "../shell/dom.js";
import { header, notices } from "../shell/frame.js";
import { codeForm } from "../shell/join.js";
import { leaderControls } from "../shell/leader.js";
import {
  captionStrip,
  holdProgress,
  instruction,
  raceResult,
  tableButtons,
} from "../shell/moment.js";
import { text } from "../shell/text.js";

start("lead", (view) => [
  header(view, link(text.mySeat, "/play", { icon: "person", kind: "quiet small" })),
  h(
    "main.handheld",
    {},
    notices(view),
    view.level === "watcher"
      ? h("div.column", { key: "code" }, instruction(view, text.whoIsThere), codeForm())
      : h(
          "div.column",
          {},
          instruction(view),
          captionStrip(view),
          leaderControls(view),
          h("div.floating", {}, raceResult(view), holdProgress(view)),
          view.game && tableButtons(view),
        ),
  ),
]);
