// All of the Dou Dizhu table's wording. Other modules take whole labels and sentences from here,
// and join none themselves, so that this file alone knows the language.
import { capitalised, counted, signed } from "../page/words.js";
import { YOU } from "./room.js";

/** @import { DoudizhuRoundReply, Play } from "../api/types.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Room } from "./room.js" */
/** @import { Move, Scene } from "./scene.js" */

export const SEAT_NAMES = ["You", "Right bot", "Left bot"];

export const LABELS = {
  apply: "Apply",
  autoPlay: "Auto-play",
  badLink: "This link's deal is not a whole number, so it cannot be repeated.",
  cancel: "Cancel",
  counter: "Cards that you have not seen",
  dealAnother: "Deal another",
  factors: "Factors",
  hint: "Hint",
  kitty: "Kitty",
  landlord: "Landlord",
  mustPass: "Nothing in your hand beats that.",
  nextDeal: "Next deal",
  noCap: "None",
  pass: "Pass",
  peasant: "Peasant",
  play: "Play",
  readings: "Play these cards as",
  room: "Room",
  roomNote: "After the first bid, applying starts a new deal.",
  score: "Score",
  selectCards: "Select cards, or take a hint.",
  shown: "Shown",
  wild: "wild",
  yourBid: "Your bid",
  yourDouble: "Your double",
  yourHand: "Your hand",
};

export const SETTINGS = {
  level: "Bots' level",
  wild: "Wild rank",
  bidding: "Bidding",
  doubling: "Doubling",
  stake: "Base stake",
  cap: "Cap for a peasant",
  shown: "Shown hand",
  shownFactor: "Factor when shown",
  kickers: "Kickers",
  without: "Patterns left out",
};

export const CHOICES = {
  level: { easy: "Easy", normal: "Normal", strong: "Strong" },
  wild: { none: "None", random: "Random" },
  bidding: { points: "Points, 1 to 3", rob: "Call and rob" },
  doubling: { none: "None", double: "Double", super: "Super double" },
  shown: { nobody: "None", you: "Yours", all: "All three" },
  kickers: { strict: "Strict", loose: "Loose" },
};

/** @type {Record<string, string>} */
export const FACTORS = {
  base: "Base",
  bid: "Bid",
  robs: "Robs",
  shown: "Shown",
  bombs: "Bombs",
  spring: "Spring",
  product: "Points",
};

/** @type {Record<string, string>} */
const PATTERNS = {
  trio_single: "trio with a single",
  trio_pair: "trio with a pair",
  pair_straight: "straight of pairs",
  plane_singles: "plane with singles",
  plane_pairs: "plane with pairs",
  four_singles: "four with two singles",
  four_pairs: "four with two pairs",
};

/** @type {Record<string, string>} */
const REASONS = {
  no_pattern: "These cards form no pattern.",
  does_not_beat: "These cards do not beat the last play.",
};

/** @type {Record<number, string>} */
const RANK_SIGNS = { 11: "J", 12: "Q", 13: "K", 14: "A", 15: "2", 16: "BJ", 17: "RJ" };
/** @type {Record<number, string>} */
const JOKERS = { 16: "black joker", 17: "red joker" };

/** @type {Record<number, [label: string, yours: string, theirs: string]>} */
const DOUBLES = {
  1: ["No double", "do not double", "does not double"],
  2: ["Double", "double", "doubles"],
  4: ["Super double", "super double", "super doubles"],
};

/** @param {number} rank */
export function rankSign(rank) {
  return RANK_SIGNS[rank] ?? String(rank);
}

/** @param {number} rank */
export function rankTitle(rank) {
  return JOKERS[rank] ?? rankSign(rank);
}

/** @param {string} pattern */
function patternName(pattern) {
  return PATTERNS[pattern] ?? pattern.replaceAll("_", " ");
}

/** @param {string} pattern */
export function patternTitle(pattern) {
  return capitalised(patternName(pattern));
}

/** @param {Play} play Its ranks, kickers aside: "9", or "5–9". */
function span({ rank, length }) {
  if (rank === null || length === null) return "";
  return length > 1 ? `${rankSign(rank)}–${rankSign(rank + length - 1)}` : rankTitle(rank);
}

/** @param {Play} play */
export function readingLabel(play) {
  const title = patternTitle(play.pattern);
  return play.pattern === "rocket" ? title : `${title} (${span(play)})`;
}

/** @param {Play} play */
function playName(play) {
  if (play.pattern === "rocket") return "the rocket";
  return `a ${patternName(play.pattern)} (${span(play)})`;
}

/** @param {Play[]} readings */
export function allowedWords(readings) {
  if (readings.length > 1) return "Choose how to play these cards.";
  return `A ${patternName(readings[0].pattern)}.`;
}

/** @param {DoudizhuRoundReply} round Its legal plays say what this hand can do. */
function whatBeats({ last_play: last, legal_plays: legal }) {
  if (!last) return "";
  if (last.pattern === "rocket") return "Nothing beats the rocket.";
  const size = (last.length ?? 1) > 1 ? ` of ${last.cards.length} cards` : "";
  const needed = last.pattern.endsWith("bomb")
    ? "a stronger bomb or the rocket"
    : `a higher ${patternName(last.pattern)}${size}, a bomb or the rocket`;
  const lowest = legal?.[0];
  if (!lowest?.cards.length) return `It takes ${needed}, and you have none.`;
  return `It takes ${needed}. Your lowest is ${playName(lowest)}.`;
}

/**
 * @param {string} reason
 * @param {DoudizhuRoundReply} round
 */
export function refusalWords(reason, round) {
  return `${REASONS[reason] ?? "These cards cannot be played."} ${whatBeats(round)}`.trim();
}

/**
 * @param {Hint} hint
 * @param {string} label Its move's.
 */
export function hintWords({ move, number, count }, label) {
  return `Hint ${number} of ${count}: ${label}, ${Math.round(move.win_chance * 100)}% to win.`;
}

/**
 * @param {Scene} scene Before the bid.
 * @param {number} bid
 * @returns {[label: string, yours: string, theirs: string]}
 */
function bidForms({ request }, bid) {
  if (bid === 0) return ["Pass", "pass", "passes"];
  if (request.rules.bidding !== "rob") return [`Bid ${bid}`, `bid ${bid}`, `bids ${bid}`];
  return request.bids.includes(1) ? ["Rob", "rob", "robs"] : ["Call", "call", "calls"];
}

/**
 * @param {Scene} scene Before the bid.
 * @param {number} bid
 */
export function bidLabel(scene, bid) {
  return bidForms(scene, bid)[0];
}

/** @param {number} double */
export function doubleLabel(double) {
  return DOUBLES[double][0];
}

/**
 * @param {Scene} scene Before the move.
 * @param {number} seat
 * @param {Move} move
 */
export function moveWords(scene, seat, { bid, double, play }) {
  /** @param {string[]} forms The verb for you, and for a bot. */
  const says = (...forms) => `${SEAT_NAMES[seat]} ${forms[seat === YOU ? 0 : 1]}.`;
  if (bid !== null) return says(...bidForms(scene, bid).slice(1));
  if (double !== null) return says(...DOUBLES[double].slice(1));
  if (!play?.cards.length) return says("pass", "passes");
  return says(`play ${playName(play)}`, `plays ${playName(play)}`);
}

/** @param {Scene} scene */
function promptWords({ round, request }) {
  if (round.phase === "done") {
    if (round.winner === null) return "Nobody bid, so nobody scores.";
    const winner = round.winner === "landlord" ? "The landlord wins" : "The peasants win";
    const score = signed(round.players[YOU].score ?? 0);
    return `${winner}${round.spring ? " with a spring" : ""}. You score ${score}.`;
  }
  if (round.turn !== YOU) return "";
  if (round.phase === "play") return round.last_play ? "Your turn." : "Your lead.";
  if (round.phase === "doubling") return "Double what you win or lose?";
  if (request.rules.bidding !== "rob")
    return "Your bid: the highest bidder takes the kitty and plays alone.";
  return request.bids.includes(1)
    ? "Rob to be the landlord, at twice the score."
    : "Your bid: call to take the kitty and play alone.";
}

/**
 * @param {Scene} scene
 * @param {string} news The last move, in words.
 */
export function statusWords(scene, news) {
  return `${news} ${promptWords(scene)}`.trim();
}

/**
 * @param {number} count
 * @param {number} total
 */
export function standingWords(count, total) {
  return `${counted(count, "card")} · score ${signed(total)}`;
}

/**
 * @param {number} stake
 * @param {number} multiplier
 */
export function stakeWords(stake, multiplier) {
  return `Stake ${stake.toLocaleString("en")} × ${multiplier}`;
}

/** @param {number} rank */
export function wildWords(rank) {
  return `Wild ${rankSign(rank)}`;
}

/** @param {number} rank */
export function wildAsWords(rank) {
  return `wild, as ${rankSign(rank)}`;
}

/**
 * @param {number} double
 * @param {boolean} isCapped
 */
export function seatScoreWords(double, isCapped) {
  return [double > 1 && `doubled ×${double}`, isCapped && "at the cap"].filter(Boolean).join(", ");
}

/** @param {Room} room */
export function roomWords({ level, wild, bidding, doubling, kickers, without, cap }) {
  const parts = [
    `${CHOICES.level[level]} bots`,
    bidding === "rob" && "rob bidding",
    wild !== "none" && (wild === "random" ? "random wild" : `wild ${rankSign(wild)}`),
    doubling !== "none" && "doubling",
    kickers === "loose" && "loose kickers",
    without.length > 0 && `${counted(without.length, "pattern")} left out`,
    cap && `cap ${cap.toLocaleString("en")}`,
  ];
  return parts.filter(Boolean).join(" · ");
}
