/** The words of these pages. Card names and the log come from the table. */

/** @param {number} number @param {string} thing */
const count = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;

export const text = {
  /** Where a whole name does not fit. @type {Record<string, string>} */
  short: { "neighborhood-watch": "Watch", "fire-station": "Station" },
  building: "Building",
  harms: { fire: "Fire", crime: "Crime" },
  harmed: { fire: "on fire", crime: "hit by crime" },
  safeFrom: { fire: "Safe from Fire", crime: "Safe from Crime" },
  blocked: { fire: "The Fire Station blocks it", crime: "The Watch blocks it" },
  theirTurn: "Playing",
  deciding: "Deciding",
  winner: "Winner!",
  nothingBuilt: "Nothing built yet",
  total: "Total",
  points: (/** @type {number} */ number) => count(number, "point"),
  cards: (/** @type {number} */ number) => count(number, "card"),
  misses: (/** @type {number} */ turns) => `Misses ${count(turns, "turn")}`,
  firstTo: (/** @type {number} */ target) => `First to ${target}`,
  streetOf: (/** @type {string} */ name) => `${name}'s street`,
  explain: (/** @type {string} */ name, /** @type {number} */ score) =>
    `${name} has ${count(score, "point")}. Show why`,

  build: "Build",
  buildFor: (/** @type {string} */ name) => `Build for ${name}`,
  byValue: "Any other building, by its points",
  whatHappened: "What happened to it?",
  repair: "Repair",
  demolish: "Demolish",
  orPetty: "or Petty Neighbor",
  trade: "Trade",
  stolenBy: (/** @type {string} */ name) => `Stolen by ${name}`,
  tradeForWhat: "Tap the building that it was traded for.",
  cancel: "Cancel",
  correct: "Correct this street",
  remove: "Remove",

  yourHand: "Your hand",
  emptyHand: "Your hand is empty.",
  drawPile: (/** @type {number} */ cards) => `${cards} to draw`,
  discards: "Discard pile",
  discarded: (/** @type {number} */ cards) => `${cards} discarded`,
  noDiscards: "Nothing has been discarded.",
  tapToRead: "Tap a card to read it.",
  tapBuilding: "Tap a lit building.",
  tapPlayer: "Choose a player above.",
  tapYours: "Tap the building that you give.",
  tapTheirs: "Now tap the one that you take.",
  noTarget: "You cannot play it now.",
  play: "Play",
  throwAway: "Throw away",
  toBot: (/** @type {string} */ name) => `Hand to a bot: ${name}`,
};
