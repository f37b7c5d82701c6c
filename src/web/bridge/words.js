// Bridge's names and sentences, and calls as they are printed.
import { SUIT_NAMES, cardName, suitSign } from "../cards/card.js";
import { counted, signed } from "../page/words.js";

/** @import { BridgeRoundReply, BridgeSeat, TricksByStrain } from "../api/types.js" */

/** @type {BridgeSeat[]} */
export const SEATS = ["N", "E", "S", "W"];
export const SEAT_NAMES = { N: "North", E: "East", S: "South", W: "West" };
/** @type {(keyof TricksByStrain)[]} */
export const STRAINS = ["C", "D", "H", "S", "NT"];

/** @type {Record<string, string>} */
const DOUBLES = { X: "double", XX: "redouble" };
const BID = /^(\d)(NT|[CDHS])(X*)$/;

/** @param {string} strain */
export function strainSign(strain) {
  return strain === "NT" ? strain : suitSign(strain);
}

/** @param {string} call A call or a contract. */
export function printed(call) {
  const [, level, strain, doubles] = BID.exec(call) ?? [];
  return level ? [level, strainSign(strain), doubles] : [call];
}

/** @param {string} call A call or a contract. */
export function spoken(call) {
  const [, level, strain, doubles] = BID.exec(call) ?? [];
  if (!level) return DOUBLES[call] ?? call.toLowerCase();
  const name = SUIT_NAMES[strain] ?? "no trumps";
  return `${level} ${level === "1" ? name.slice(0, -1) : name}${doubles && ` ${DOUBLES[doubles]}d`}`;
}

/** @param {number} result */
export function resultWords(result) {
  if (result === 0) return "made exactly";
  return result > 0 ? `made with ${counted(result, "overtrick")}` : `down ${-result}`;
}

/** @param {BridgeRoundReply} round */
function news({ tricks, auction, contract, declarer }) {
  const trick = tricks.findLast(({ cards }) => cards.length > 0);
  if (trick) {
    const played = `The ${cardName(trick.cards[trick.cards.length - 1])} is played`;
    return trick.winner
      ? `${played}, and ${SEAT_NAMES[trick.winner]} wins the trick.`
      : `${played}.`;
  }
  if (contract && declarer) return `${SEAT_NAMES[declarer]} plays ${spoken(contract)}.`;
  if (auction.length === 0) return "You bid for all four seats.";
  return `The call is ${spoken(auction[auction.length - 1])}.`;
}

/** @param {BridgeRoundReply} round */
export function statusWords(round) {
  const { turn, phase, contract, declarer, result, score } = round;
  if (turn)
    return `${news(round)} ${SEAT_NAMES[turn]} to ${phase === "auction" ? "call" : "play"}.`;
  if (!contract || !declarer || result === null) return "The board is passed out.";
  const outcome = `${spoken(contract)} by ${SEAT_NAMES[declarer]}, ${resultWords(result)}`;
  return `${outcome}. North–South score ${signed(score?.NS ?? 0)}.`;
}
