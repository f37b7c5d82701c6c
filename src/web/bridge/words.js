// Bridge's names and sentences, and calls as they are printed.
import { SUIT_NAMES, cardName, suitSign } from "../cards/card.js";
import { counted, signed } from "../page/words.js";

/** @import { BridgeRoundReply, BridgeSeat, TricksByStrain } from "../api/types.js" */

/** @type {BridgeSeat[]} */
export const SEATS = ["N", "E", "S", "W"];
export const SEAT_NAMES = { N: "North", E: "East", S: "South", W: "West" };
/** @type {(keyof TricksByStrain)[]} */
export const STRAINS = ["C", "D", "H", "S", "NT"];

export const LABELS = {
  asRecorded: "As recorded",
  auction: "Auction",
  badLink: "This link's deal is not a whole number, so it cannot be repeated.",
  bidAgain: "Bid again",
  biddingBox: "Bidding box",
  board: "Board",
  close: "Close",
  contract: "Contract",
  dealAnother: "Deal another",
  dealer: "Dealer",
  declarer: "Declarer",
  dummy: "Dummy",
  eastWest: "East–West",
  makeable: "Makeable tricks",
  newDeal: "New deal",
  nextDeal: "Next deal",
  northSouth: "North–South",
  passedOut: "Passed out",
  play: "Play",
  playAllHands: "Play all four hands",
  playBest: "Play the best card",
  replay: "Replay",
  score: "Score",
  skipPar: "Go without par",
  takeBack: "Take it back",
  trick: "Trick",
  tricks: "Tricks",
  undo: "Undo",
  unknown: "unknown",
  useSolver: "Use the solver",
  vulnerable: "Vulnerable",
};

/** What stands in the par table's place. */
export const NOTES = {
  noPar: "No par table for this deal.",
  noSolver: "This server has no bridge solver, so you play all four hands.",
  unknownHands: "The solver needs every hand, so you play all four.",
  workingOutPar: "Working out par…",
};

export const WORDS = {
  /** @param {string | undefined} text */
  alert: (text) => `: ${text || "alerted"}`,
  /** @param {string} declarer */
  by: (declarer) => ` by ${declarer}`,
  /** @param {BridgeSeat} seat */
  cardOf: (seat) => `${SEAT_NAMES[seat]}'s card`,
  /** @param {number} tricks */
  claim: (tricks) => `Claim ${counted(tricks, "trick")}`,
  /** @param {BridgeSeat} seat */
  handOf: (seat) => `${SEAT_NAMES[seat]}'s hand`,
  /** @param {number} score */
  par: (score) => `Par: NS ${signed(score)}`,
};

/**
 * @param {BridgeSeat} seat
 * @param {number} places Clockwise.
 */
export function seatAfter(seat, places) {
  return SEATS[(SEATS.indexOf(seat) + places) % SEATS.length];
}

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

/** @param {string} card */
export function printedCard([suit, rank]) {
  return [suitSign(suit), rank === "T" ? "10" : rank];
}

/** @param {number} result As it follows a contract: "+2", "=" or "−1". */
export function resultSign(result) {
  return result === 0 ? "=" : signed(result);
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

/**
 * @param {BridgeRoundReply} round
 * @param {number} cost
 */
function news({ tricks, auction, contract, declarer }, cost) {
  const trick = tricks.findLast(({ cards }) => cards.length > 0);
  if (trick) {
    const verb = cost > 0 ? `costs ${counted(cost, "trick")}` : "is played";
    const played = `The ${cardName(trick.cards[trick.cards.length - 1])} ${verb}`;
    return trick.winner
      ? `${played}, and ${SEAT_NAMES[trick.winner]} wins the trick.`
      : `${played}.`;
  }
  if (contract && declarer) return `${SEAT_NAMES[declarer]} plays ${spoken(contract)}.`;
  if (auction.length === 0) return "You bid for all four seats.";
  return `The call is ${spoken(auction[auction.length - 1])}.`;
}

/**
 * @param {BridgeRoundReply} round
 * @param {number} cost The tricks that the last card is known to have given away.
 */
export function statusWords(round, cost) {
  const { turn, phase, contract, declarer, result, score } = round;
  if (turn)
    return `${news(round, cost)} ${SEAT_NAMES[turn]} to ${phase === "auction" ? "call" : "play"}.`;
  if (!contract || !declarer || result === null) return "The board is passed out.";
  const outcome = `${spoken(contract)} by ${SEAT_NAMES[declarer]}, ${resultWords(result)}`;
  return `${outcome}. North–South score ${signed(score?.NS ?? 0)}.`;
}
