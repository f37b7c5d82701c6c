// The player's controls at the bridge table. Each gives the next request for the referee.
import { button, element } from "../page/dom.js";
import { biddingBox } from "./auction.js";
import { seatSlot } from "./hand.js";
import { asDealt, beforePlay, withCall, withCard, withoutLastMove } from "./moves.js";
import { scoreSheet } from "./view.js";
import { LABELS, WORDS } from "./words.js";

/** @import { Scene } from "./board.js" */
/** @import { Sitting } from "./sitting.js" */

/**
 * @typedef {object} Move
 * @property {Api.BridgeRoundRequest} board
 * @property {boolean} [isStep] It goes to a position of the recording.
 * @property {boolean} [isUndo]
 * @property {boolean} [resumesSolver]
 */

/** @typedef {(key: string, label: string, move: Move) => HTMLElement} Offer */

/**
 * @typedef {object} Help
 * @property {Api.BridgeSolveReply | null} [solution]
 * @property {Record<string, Api.CallMeaning>} [options] What each call on offer would mean.
 * @property {string | null} [hint] A call or a card.
 */

/**
 * @param {Scene} scene
 * @param {Api.BridgeSolveReply | null} solution
 * @param {Offer} offer
 */
function waysOn({ board, round, solver, isStepping }, solution, offer) {
  if (round.phase !== "play") return [];
  const isDeclarers = round.actor === round.declarer;
  const claim = solution?.cards.find(({ card }) => card === solution.best)?.tricks;
  return [
    solution && offer("best", LABELS.playBest, { board: withCard(board, solution.best) }),
    isDeclarers &&
      claim !== undefined &&
      offer("claim", WORDS.claim(claim), { board: { ...board, claim } }),
    solver.paused &&
      offer("solver", LABELS.useSolver, { board, resumesSolver: true, isStep: isStepping }),
  ];
}

/**
 * @param {Scene} scene
 * @param {Offer} offer
 */
function waysBack({ board, round, solver, source, recording, isStepping }, offer) {
  const hasClaim = board.claim !== undefined;
  // The solver would only make its opening lead again.
  const isLeadOnly = board.play?.length === 1 && !hasClaim && solver.defends && !isStepping;
  const isPlayed = !isLeadOnly && (hasClaim || Boolean(board.play?.length));
  const earlier = isLeadOnly ? null : withoutLastMove(board, round);
  // A recorded play has its own buttons for this.
  const canRestore =
    !recording.hasPlay &&
    Boolean(source.board.auction ?? source.board.contract) &&
    (!recording.hasAuctionOf(board) || board.claim !== recording.claim);
  return [
    earlier && offer("undo", LABELS.undo, { board: earlier, isUndo: true, isStep: isStepping }),
    (isPlayed || isStepping) && offer("replay", LABELS.replay, { board: beforePlay(board) }),
    !earlier && round.declarer && offer("rebid", LABELS.bidAgain, { board: asDealt(board) }),
    canRestore && offer("recorded", LABELS.asRecorded, { board: source.board }),
  ];
}

/** @type {(key: string, label: string, press: () => void) => HTMLElement} */
export const keyed = (key, label, press) =>
  button({ "data-key": key, "data-repeats": key === "undo" || key === "best" }, press, label);

/**
 * Makes the bidding box or the hand on turn live.
 * @param {Sitting} sitting
 * @param {Child[]} buttons
 * @param {(move: Move) => void} choose
 * @param {Help} help
 * @returns {Record<string, Child[]>}
 */
export function moveSlots(sitting, buttons, choose, help) {
  const { board, round } = sitting;
  const controls = [element("div", { class: "actions" }, ...buttons)];
  if (round.turn === null) return { controls, centre: [scoreSheet(sitting)] };
  if (round.phase === "auction") {
    const box = biddingBox(round, (call) => choose({ board: withCall(board, call) }), help);
    return { controls, centre: box };
  }
  /** @param {string} card */
  const play = (card) => choose({ board: withCard(board, card) });
  return { controls, [round.turn]: seatSlot(sitting, round.turn, { ...help, play }) };
}

/**
 * @param {Scene} scene
 * @param {Api.BridgeSolveReply | null} solution
 */
export function turnSlots(scene, solution) {
  /** @type {Offer} */
  const offer = (key, label, move) => keyed(key, label, () => scene.choose(move));
  const buttons = [...waysOn(scene, solution, offer), ...waysBack(scene, offer)];
  return moveSlots(scene, buttons, scene.choose, { solution });
}
