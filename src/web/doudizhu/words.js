// Dou Dizhu's names and sentences.
import { rankName } from "../cards/card.js";
import { signed } from "../page/words.js";

/** @import { DoudizhuRoundReply, DoudizhuCheckReply } from "../api/types.js" */

export const YOU = 0;
export const SEAT_NAMES = ["You", "Right bot", "Left bot"];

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

/** @param {string} pattern */
export function patternName(pattern) {
  return PATTERNS[pattern] ?? pattern.replaceAll("_", " ");
}

/** @param {DoudizhuCheckReply} verdict */
export function verdictWords({ allowed, reason, play }) {
  if (allowed && play) return `A ${patternName(play.pattern)}.`;
  return REASONS[reason ?? ""] ?? "These cards cannot be played.";
}

/**
 * @param {number} seat
 * @param {string} verb
 */
function does(seat, verb) {
  if (seat === YOU) return `You ${verb}`;
  return `${SEAT_NAMES[seat]} ${verb}${verb.endsWith("s") ? "es" : "s"}`;
}

/**
 * @param {number} seat
 * @param {number} bid
 */
export function bidWords(seat, bid) {
  return bid === 0 ? `${does(seat, "pass")}.` : `${does(seat, "bid")} ${bid}.`;
}

/**
 * @param {number} seat
 * @param {string} pattern
 * @param {string[]} cards
 */
export function playWords(seat, pattern, cards) {
  if (cards.length === 0) return `${does(seat, "pass")}.`;
  return `${does(seat, "play")} a ${patternName(pattern)}: ${cards.map(rankName).join(", ")}.`;
}

/** @param {DoudizhuRoundReply} round */
export function promptWords(round) {
  if (round.phase === "done") {
    if (round.winner === null) return "Nobody bid, so nobody scores.";
    const winner = round.winner === "landlord" ? "The landlord wins" : "The peasants win";
    return `${winner}${round.spring ? " with a spring" : ""}. You score ${signed(round.players[YOU].score ?? 0)}.`;
  }
  if (round.turn !== YOU) return "";
  if (round.phase === "bidding")
    return "Your bid: the highest bidder takes the kitty and plays alone.";
  return round.last_play ? "Your turn." : "Your lead.";
}
