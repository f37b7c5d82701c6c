// The wording for an open file: its boards, its recorded play, its ranking and its faults.
import { cardName } from "../cards/card.js";
import { capitalised, counted, signed } from "../page/words.js";
import { SEATS, SEAT_NAMES, resultSign } from "./words.js";

/** @import { Problem } from "../api/problem.js" */
/** @import { Recording } from "./recording.js" */

export const FILE_LABELS = {
  back: "Back",
  board: "Board",
  end: "To the end",
  forward: "Forward",
  method: "Scoring",
  next: "Next",
  nextBoard: "Next board",
  nextCostly: "Next costly card",
  previous: "Previous",
  ranking: "Ranking",
  recordedPlay: "Recorded play",
  start: "To the start",
  steps: "Step through the recorded play",
};

export const METHOD_NAMES = {
  matchpoints: "Matchpoints",
  cross_imps: "Cross-IMPs",
  butler: "Butler IMPs",
  teams: "Teams, in IMPs",
};

export const FILE_WORDS = {
  /** @param {string} method */
  columns: (method) => [
    "Rank",
    method === "teams" ? "Team" : "Pair",
    "Boards",
    ...(method === "matchpoints" ? ["Points", "Score"] : ["IMPs", "Per board"]),
  ],
  /** @param {number} count */
  comments: (count) => `${counted(count, "comment")} on this board`,
  /** @param {number} count */
  has: (count) => ` has ${counted(count, "board")}.`,
  noNames: "The results do not say who played, so there is nobody to rank.",
  nothingToCompare: "No board has results from two tables, so there is nothing to compare.",
  /** @param {Api.BridgeImportProblem} problem */
  problem: ({ line, detail }) => `Line ${line}: ${detail}.`,
  /** @param {number} count */
  problems: (count) => counted(count, "problem"),
  /** @type {(name: string, problem: Problem) => string} */
  unranked: (name, { mayPass, detail, words }) =>
    `The results in “${name}” cannot be ranked${mayPass ? `. ${words}` : `: ${detail}.`}`,
};

/**
 * @param {File} file
 * @param {Problem} problem From /bridge/import.
 */
export function fileProblemWords({ name, size }, { code, words, detail, line }) {
  if (size === 0) return `“${name}” is empty. Choose a PBN or LIN file.`;
  if (code === "body_too_large")
    return `“${name}” is too large for this server. Save fewer boards in each file.`;
  if (code !== "invalid_value") return `“${name}” could not be opened. ${words}`;
  const [, cause] = /The first problem: (.*)/s.exec(detail) ?? [];
  const advice = `“${name}” has no bridge deal that can be read. Choose a PBN or LIN file.`;
  return cause ? `${advice} Line ${line}: ${cause}.` : advice;
}

/** @type {Record<string, string>} For an option, which can hold only text. */
const SUIT_CHARACTERS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @param {Api.BridgeRoundReply} round */
function outcomeWords({ contract, declarer, result, score }) {
  if (!contract) return "";
  if (!declarer) return "passed out";
  const bid = contract.replace(/[CDHS]/, (suit) => SUIT_CHARACTERS[suit]);
  if (result === null || !score) return `${bid} by ${declarer}`;
  return `${bid}${resultSign(result)} by ${declarer}, NS ${signed(score.NS)}`;
}

/** @param {Api.BridgeRecord} record */
function opponentWords({ players = {}, teams = {} }) {
  const northSouth = [players.N, players.S].filter(Boolean).join(" & ") || teams.NS;
  const eastWest = [players.E, players.W].filter(Boolean).join(" & ") || teams.EW;
  return [northSouth, eastWest].filter(Boolean).join(" v ");
}

/**
 * A line of the board list. The names come last, where a narrow list cuts it off.
 * @param {Api.BridgeImportReply} contents
 * @param {number} index
 * @param {Api.BridgeRoundReply} [round]
 */
export function boardWords({ boards, records }, index, round) {
  const [{ board }, record] = [boards[index], records[index]];
  const parts = [
    board === undefined ? `Record ${index + 1}` : `Board ${board}`,
    record.room && `${capitalised(record.room)} room`,
    round && outcomeWords(round),
    opponentWords(record),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {{step: number, hasLeft: boolean}} place
 * @param {number} cards
 */
export function stepWords({ step, hasLeft }, cards) {
  if (hasLeft) return "Your line";
  return step > cards ? "Result" : `${step} of ${cards}`;
}

/**
 * @param {{card: string, seat: Api.BridgeSeat}} played
 * @param {number} index In the order of play.
 * @param {number} cost
 */
export function playedWords({ card, seat }, index, cost) {
  const trick = Math.floor(index / SEATS.length) + 1;
  const words = `Trick ${trick}: ${SEAT_NAMES[seat]}'s ${cardName(card)}`;
  return cost > 0 ? `${words} costs ${counted(cost, "trick")}` : words;
}

/** @param {Recording} recording */
export function reviewWords({ review, cards, costlySteps, claim }) {
  const claimed =
    typeof claim !== "number" ? "" : ` The record ends with ${counted(claim, "trick")} to declarer.`;
  if (review === undefined) return `Looking for costly cards…${claimed}`;
  if (review === null) return `With no analysis, costly cards are not marked.${claimed}`;
  const faults = costlySteps.map(
    (step) => `${playedWords(cards[step - 1], step - 1, review.cards[step - 1].cost)}.`,
  );
  const best = `With best play all round, declarer takes ${counted(review.tricks, "trick")}.`;
  return `${best} ${faults.join(" ") || "No card costs a trick."}${claimed}`;
}
