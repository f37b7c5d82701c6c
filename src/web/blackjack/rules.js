// The house rules, and the dialog in which the player sets them.
import { checkField, fieldGroup, menuField, numberField, openSettings } from "../page/settings.js";
import { capitalised, counted } from "../page/words.js";
import { SIDE_BETS, SIDE_RESULTS } from "./words.js";

/** @typedef {Api.NoNulls<Api.BlackjackRules>} Given */
/** @typedef {Required<Omit<Given, "charlie">> & Given} Rules */

/** @type {Rules} */
const USUAL_RULES = {
  decks: 6,
  blackjack_pays: "3:2",
  double_on: "any",
  max_hands: 4,
  surrender: "late",
  hit_soft_17: false,
  hole_card: true,
  original_bets_only: false,
  double_after_split: true,
  resplit_aces: false,
  hit_split_aces: false,
  insurance: true,
  even_money: false,
  perfect_pairs: { perfect: 25, colored: 12, mixed: 6 },
  twenty_one_plus_three: {
    suited_trips: 100,
    straight_flush: 40,
    trips: 30,
    straight: 10,
    flush: 5,
  },
};

/** @type {[keyof Rules, string, (string | number)[]][]} */
const MENUS = [
  ["decks", "Packs", [1, 2, 3, 4, 5, 6, 7, 8]],
  ["blackjack_pays", "Blackjack pays", ["2:1", "3:2", "7:5", "6:5", "1:1"]],
  ["double_on", "Double on", ["any", "8-11", "9-15", "9-11", "9-10", "10-11", "11-11", "none"]],
  ["max_hands", "Most hands", [1, 2, 3, 4]],
  ["surrender", "Surrender", ["none", "late", "early"]],
  ["charlie", "Cards for a Charlie", ["", 5, 6, 7]],
];

/** @type {[keyof Rules, string][]} */
const SWITCHES = [
  ["hit_soft_17", "Croupier hits a soft 17"],
  ["double_after_split", "Double after a split"],
  ["hole_card", "Hole card"],
  ["original_bets_only", "Original bets only"],
  ["resplit_aces", "Resplit aces"],
  ["hit_split_aces", "Hit split aces"],
  ["insurance", "Insurance"],
  ["even_money", "Even money"],
];

const WORDS = {
  title: "House rules",
  note: "They apply from the next round. Changing the packs brings a new shoe.",
  cancel: "Cancel",
  apply: "Apply",
};

/** @param {Rules} rules */
function fields(rules) {
  const menus = MENUS.map(([name, label, values]) =>
    menuField(
      label,
      name,
      values.map((value) => [value, capitalised(String(value || "none"))]),
      rules[name],
    ),
  );
  const switches = SWITCHES.map(([name, label]) =>
    checkField(label, { name, checked: rules[name] === true }),
  );
  const odds = SIDE_BETS.map(([bet, title]) =>
    fieldGroup(
      `${title} pays, to 1`,
      Object.entries(rules[bet]).map(([name, value]) =>
        numberField(SIDE_RESULTS[name], { name, value, min: 1, max: 1000, required: true }),
      ),
    ),
  );
  for (const group of odds) group.classList.add("odds");
  return [...menus, fieldGroup("The table has", switches), ...odds];
}

/**
 * @param {FormData} data
 * @returns {Rules}
 */
function rulesIn(data) {
  /** @param {string} name */
  const entry = (name) => [name, Number(data.get(name)) || data.get(name) || undefined];
  return Object.fromEntries([
    ...MENUS.map(([name]) => entry(name)),
    ...SWITCHES.map(([name]) => [name, data.has(name)]),
    ...SIDE_BETS.map(([bet]) => [
      bet,
      Object.fromEntries(Object.keys(USUAL_RULES[bet]).map(entry)),
    ]),
  ]);
}

export const HOUSE_RULES = { usual: USUAL_RULES, fields, read: rulesIn };

/**
 * @param {HTMLElement} parent
 * @param {Rules} rules
 * @param {(rules: Rules) => void} apply
 */
export function openRulesDialog(parent, rules, apply) {
  openSettings(parent, WORDS, fields(rules), (data) => apply(rulesIn(data)));
}

/** @param {Rules} rules */
export function rulesWords({ decks, blackjack_pays, hit_soft_17, hole_card, surrender, charlie }) {
  const parts = [
    counted(decks, "pack"),
    `pays ${blackjack_pays}`,
    `${hit_soft_17 ? "hits" : "stands on"} soft 17`,
    !hole_card && "no hole card",
    surrender !== "none" && `${surrender} surrender`,
    charlie && `${charlie}-card Charlie`,
  ];
  return parts.filter(Boolean).join(" · ");
}
