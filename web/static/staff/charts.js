/**
 * A game's figures as bars, and again as tables. Every bar has its own words beside it.
 * @import { Child } from "../shell/types.js"
 * @import { Summary } from "./types.js"
 */

import { panel } from "../shell/components.js";
import { h } from "../shell/dom.js";
import { text } from "./text.js";

// Rows are measured in em and bars in percent, so that the words keep their size on any screen.
const ROW_EM = 1.6;
const BAR_EM = 1.15;
const LABEL_PERCENT = 28;
const LONGEST_PERCENT = 46;

/** Without a `share` it is a heading. @typedef {{label: string, share?: number, figure?: string, tone?: number}} Row */

/** @param {Summary} summary */
export function charts(summary) {
  const { title, games, median_seconds } = summary;
  const typical = h("p", {}, text.summary(games, median_seconds));
  return panel(title, typical, winsChart(summary), lengthChart(summary));
}

/** @param {Summary} summary */
function winsChart({ sides, wins: counts }) {
  const rows = counts.flatMap(({ players, wins }) => {
    const games = wins.reduce((sum, won) => sum + won);
    const bars = wins.map((won, tone) => {
      const share = won / games;
      return { label: sides[tone], share, tone, figure: `${text.percent(share)} (${won})` };
    });
    return [
      { label: text.players(players) },
      ...bars.filter((bar) => bar.share || bar.tone < players),
    ];
  });
  const cells = counts.map(({ players, wins }) => [players, ...wins]);
  return figure(text.wins, rows, table([text.playersColumn, ...sides], cells));
}

/** @param {Summary} summary */
function lengthChart({ lengths }) {
  const most = Math.max(...lengths.map(({ games }) => games));
  const rows = lengths.map(({ from_minutes, under_minutes, games }) => ({
    label: text.length(from_minutes, under_minutes),
    share: games / most,
    figure: String(games),
  }));
  const cells = rows.map((row) => [row.label, row.figure]);
  return figure(text.lengths, rows, table([text.lengthColumn, text.games], cells));
}

/** @param {string} title @param {Row[]} rows @param {Child} figures */
function figure(title, rows, figures) {
  const size = { width: "100%", height: `${rows.length * ROW_EM}em` };
  return h(
    "figure.chart",
    {},
    h("figcaption", {}, title),
    h("svg", { ...size, role: "img", "aria-label": text.chartOf(title) }, rows.map(bar)),
    h("details", {}, h("summary", {}, text.asTable), figures),
  );
}

/** @param {Row} row @param {number} index */
function bar({ label, share, figure: words, tone }, index) {
  const y = `${(index + 0.5) * ROW_EM}em`;
  if (share === undefined) return h("text.heading", { y }, label);
  const width = share * LONGEST_PERCENT;
  return [
    h("text", { y, x: `${LABEL_PERCENT}%`, dx: "-0.5em", "text-anchor": "end" }, label),
    h("rect", {
      class: `tone-${tone ?? "plain"}`,
      x: `${LABEL_PERCENT}%`,
      y: `${(index + 0.5) * ROW_EM - BAR_EM / 2}em`,
      width: `${width}%`,
      height: `${BAR_EM}em`,
      rx: 3,
    }),
    h("text", { y, x: `${LABEL_PERCENT + width}%`, dx: "0.4em" }, words),
  ];
}

/** @param {string[]} headings @param {(string | number)[][]} rows */
function table(headings, rows) {
  const top = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map(([first, ...rest]) => {
    const cells = rest.map((cell) => h("td", {}, cell));
    return h("tr", {}, h("th", { scope: "row" }, first), cells);
  });
  return h("table", {}, h("thead", {}, h("tr", {}, top)), h("tbody", {}, body));
}
