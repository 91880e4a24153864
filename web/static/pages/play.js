/**
 * A player's page: the code, a name and a seat, and then the game's own panel.
 * @import { Me, View } from "../shell/types.js"
 */

import { act, actionBar, mainButton, offer, post, settle } from "../shell/actions.js";
import { start } from "../shell/app.js";
import { captionStrip } from "../shell/captions.js";
import { button, disclosure, form, link, panel, seatPicker } from "../shell/components.js";
import { confirm, openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { header, notices } from "../shell/frame.js";
import { log, recapPanel } from "../shell/history.js";
import { codeForm } from "../shell/join.js";
import { everyMove } from "../shell/leader.js";
import { instruction } from "../shell/moment.js";
import { newGameForm } from "../shell/new-game.js";
import { nameField, releaseSeat } from "../shell/players.js";
import { recall, remember } from "../shell/preferences.js";
import { seatCard } from "../shell/seats.js";
import { stage } from "../shell/stage.js";
import { redraw, store } from "../shell/store.js";
import { text } from "../shell/text.js";

/** With this much room, the table is drawn beside the panel and one window is enough. */
const wide = matchMedia("(min-width: 62rem)");
wide.addEventListener("change", redraw);

let pickedSeat = 0;

start("play", (view) => {
  store.showsTable = wide.matches && view.level !== "watcher";
  // Taking a seat and starting a game each bring a new column, which is read from its top.
  const scene = view.me ? `${view.me.seat}/${view.game?.name}` : view.level;
  return [
    header(view, link(text.leader, "/lead", { icon: "sliders", kind: "quiet small" })),
    h(
      "main.handheld",
      { class: { "with-table": store.showsTable } },
      notices(view),
      h("div.column", { key: scene, oncreate: () => scrollTo(0, 0) }, column(view)),
      store.showsTable && h("div.beside", {}, stage(view), captionStrip(view)),
    ),
  ];
});

/** @param {View} view */
function column(view) {
  if (view.level === "watcher") return [instruction(view, text.whoIsThere), codeForm()];
  const { me } = view;
  if (!me) return [instruction(view, text.pullUpAChair), seatForm(view), watching(view)];
  return [view.game ? playing(view, me) : lobby(view, me), seatTools(me)];
}

/** @param {View} view */
function seatForm(view) {
  const canJoin = (/** @type {number} */ seat) =>
    !view.game || view.demo || offer(view, "sit", { seat });
  const seats = view.places
    .filter(({ seat, taken }) => taken || canJoin(seat))
    .map(({ seat, name, taken, device, bot }) => {
      const disabled = !view.demo && (device || bot);
      const open = taken && !view.demo ? text.seatWithoutPhone : text.seatFree;
      return { seat, name, disabled, note: disabled ? text.seatInUse : open };
    });
  const open = seats.filter(({ disabled }) => !disabled);
  const chosen =
    open.find(({ seat }) => seat === pickedSeat) ??
    open.find(({ note }) => note === text.seatFree) ??
    open[0];
  if (!chosen) return h("p.panel", {}, text.noSeatLeft);
  const pick = (/** @type {number} */ seat) => {
    pickedSeat = seat;
    redraw();
  };
  const sit = (/** @type {FormData} */ data) => {
    const name = String(data.get("name")).trim();
    remember("name", name);
    settle(post(`/api/seats/${chosen.seat}`, name ? { name } : {}));
  };
  return form(
    sit,
    nameField(text.yourName, recall("name") ?? ""),
    h("h2", {}, text.whereDoYouSit),
    seatPicker(text.whereDoYouSit, seats, pick, [chosen.seat]),
    actionBar(button(text.sitAt(chosen.seat), null, { kind: "main" })),
  );
}

/** What someone without a seat can follow, such as a demo. @param {View} view */
function watching(view) {
  return (
    view.game &&
    !wide.matches &&
    panel(text.atTheTable, h("p", {}, view.prompt), captionStrip(view))
  );
}

/** @param {View} view @param {Me} me */
function lobby(view, me) {
  const others = view.places.filter(({ taken }) => taken);
  const seats = others.map(({ seat }) => seatCard(view, seat));
  return [
    instruction(view, text.welcome(me.name)),
    !wide.matches && h("div.seat-grid", { role: "group", "aria-label": text.seats }, seats),
    newGameForm(view),
  ];
}

/** @param {View} view @param {Me} me */
function playing(view, me) {
  const game = /** @type {NonNullable<View["game"]>} */ (view.game);
  const inGame = game.seats.some(({ seat }) => seat === me.seat);
  const panelOf = () => {
    if (view.demo) return null;
    if (!inGame) return h("p.panel", {}, text.notInThisGame);
    if (view.places.some(({ seat, bot }) => seat === me.seat && bot)) return botNotice(view, me);
    return store.gamePage.phone?.({ ...view, game, me }) ?? everyMove(view);
  };
  // While the table is stopped, its main button is the only way on.
  const stopped = view.recap || view.paused || view.demo;
  return [
    instruction(view),
    !wide.matches && captionStrip(view),
    recapPanel(view),
    h("div.playing", { class: { stopped } }, panelOf()),
    disclosure(text.log, log(view)),
    stopped && actionBar(mainButton(view)),
  ];
}

/** @param {View} view @param {Me} me */
function botNotice(view, { seat }) {
  const takeBack = button(text.takeBack, () => act({ type: "take_back", seat }), { kind: "main" });
  return !view.recap && [h("p.panel", {}, text.botPlaysForYou), actionBar(takeBack)];
}

/** @param {Me} me */
function seatTools({ seat, name }) {
  const rename = () =>
    openDialog(text.changeName, (_, close) =>
      form(
        async (data) => (await act({ type: "rename", seat, name: data.get("name") })) && close(),
        nameField(text.yourName, name),
        button(text.save, null, { kind: "main" }),
      ),
    );
  const standUp = async () => {
    if (!(await releaseSeat(seat))) return;
    if (store.view && !store.view.game && offer(store.view, "leave", { seat })) {
      await act({ type: "leave", seat });
    }
  };
  const askToStand = () => confirm(text.askStandUp, text.standUp, standUp);
  return h(
    "div.row.fill.seat-tools",
    {},
    button(text.changeName, rename, { kind: "quiet small" }),
    button(text.standUp, askToStand, { kind: "quiet small" }),
  );
}
