// Bridge's names and sentences, and calls as they are printed.
import { SUIT_NAMES, cardName, suitSign } from "../cards/card.js";
import { counted, signed } from "../page/words.js";

/** @type {Api.BridgeSeat[]} */
export const SEATS = ["N", "E", "S", "W"];
export const SEAT_NAMES = { N: "North", E: "East", S: "South", W: "West" };
/** @type {(keyof Api.TricksByStrain)[]} */
export const STRAINS = ["C", "D", "H", "S", "NT"];
export const TRICKS = 13;

export const LABELS = {
  asRecorded: "As recorded",
  auction: "Auction",
  bidAgain: "Bid again",
  biddingBox: "Bidding box",
  board: "Board",
  claim: "Claim",
  close: "Close",
  contract: "Contract",
  dealer: "Dealer",
  declarer: "Declarer",
  dummy: "Dummy",
  eastWest: "East–West",
  hint: "Hint",
  level: "Robots",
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
  skipSolver: "Go without the solver",
  takeBack: "Take it back",
  trick: "Trick",
  tricks: "Tricks",
  undo: "Undo",
  unknown: "unknown",
  useSolver: "Use the solver",
  vulnerable: "Vulnerable",
  you: "You",
};

export const LEVELS = { easy: "Easy", normal: "Normal", strong: "Strong", open: "Open hands" };

export const CLAIM_DIALOG = {
  title: "Claim",
  field: "Tricks for your side",
  note: "The robots accept if your cards take these tricks without a look at theirs.",
  cancel: "Cancel",
  apply: "Claim",
};

export const NOTES = {
  checkingClaim: "The robots are checking your claim…",
  noPar: "No par table for this deal.",
  pointAtCall: "Point at a call, or tap it once, for its meaning.",
  refusedClaim: "The robots do not accept that claim. Play on.",
  tapAgain: " Tap again to call.",
  unknownHands: "The solver needs every hand, so you play all four.",
  workingOutPar: "Working out par…",
};

export const WORDS = {
  /** @param {string | undefined} text */
  alert: (text) => `: ${text || "alerted"}`,
  /** @param {number} gain */
  besidePar: (gain) =>
    `North–South are ${gain ? `${Math.abs(gain)} ${gain > 0 ? "above" : "below"}` : "at"} par.`,
  /** @param {string} declarer */
  by: (declarer) => ` by ${declarer}`,
  /** @param {Api.BridgeSeat} seat */
  cardOf: (seat) => `${SEAT_NAMES[seat]}'s card`,
  /** @param {number} tricks */
  claim: (tricks) => `Claim ${counted(tricks, "trick")}`,
  /** @param {Api.BridgeSeat} seat */
  handOf: (seat) => `${SEAT_NAMES[seat]}'s hand`,
  /** @param {Api.CallMeaning | undefined} meaning */
  meaning: (meaning) =>
    meaning
      ? `${meaning.text}.${meaning.forcing ? " Forcing." : ""}${meaning.alert ? " Alert." : ""}`
      : "no agreed meaning.",
  /** @param {number} score */
  par: (score) => `Par: NS ${signed(score)}`,
  /** @type {(tricks: number, left: number) => string} */
  share: (tricks, left) => `${tricks} of the last ${left}`,
};

/**
 * @param {Api.BridgeSeat} seat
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
 * @param {Api.BridgeRoundReply} round
 * @param {number} cost
 * @param {string} opening
 */
function news({ tricks, auction, contract, declarer }, cost, opening) {
  const trick = tricks.findLast(({ cards }) => cards.length > 0);
  if (trick) {
    const verb = cost > 0 ? `costs ${counted(cost, "trick")}` : "is played";
    const played = `The ${cardName(trick.cards[trick.cards.length - 1])} ${verb}`;
    return trick.winner
      ? `${played}, and ${SEAT_NAMES[trick.winner]} wins the trick.`
      : `${played}.`;
  }
  if (contract && declarer) return `${SEAT_NAMES[declarer]} plays ${spoken(contract)}.`;
  return auction.length ? `The call is ${spoken(auction[auction.length - 1])}.` : opening;
}

/**
 * @param {Api.BridgeRoundReply} round
 * @param {number} cost The tricks that the last card is known to have given away.
 */
export function statusWords(round, cost) {
  const { turn, phase, contract, declarer, result, score } = round;
  if (turn)
    return `${news(round, cost, "You bid for all four seats.")} ${SEAT_NAMES[turn]} to ${phase === "auction" ? "call" : "play"}.`;
  if (!contract || !declarer || result === null) return "The board is passed out.";
  const outcome = `${spoken(contract)} by ${SEAT_NAMES[declarer]}, ${resultWords(result)}`;
  return `${outcome}. North–South score ${signed(score?.NS ?? 0)}.`;
}

/**
 * @param {Api.BridgeRoundReply} round
 * @param {boolean} isYours
 */
export function seatedWords(round, isYours) {
  const { turn, phase, dummy, tricks } = round;
  const verb = phase === "auction" ? "call" : "play";
  const name = SEAT_NAMES[turn ?? "S"];
  const yours = turn === "S" ? `Your ${verb}` : `Play from ${name}`;
  const role = dummy === "S" && !tricks[0]?.winner ? " You declare in North's place." : "";
  return `${news(round, 0, "You sit South.")}${role} ${isYours ? yours : `${name} to ${verb}`}.`;
}

/** @param {{call: string | null, card: string | null}} move */
export const hintWords = ({ call, card }) => `Hint: ${call ? spoken(call) : cardName(card ?? "")}.`;
