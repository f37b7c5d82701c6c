// The player's controls at the bridge table. Each gives the next request for the referee.
import { button, element } from "../page/dom.js";
import { counted } from "../page/words.js";
import { biddingBox } from "./auction.js";
import { seatSlot } from "./hand.js";
import { beforePlay, withCall, withCard, withoutLastMove } from "./moves.js";
import { scoreSheet } from "./view.js";

/** @import { BridgeRoundRequest, BridgeRoundReply, BridgeSolveReply } from "../api/types.js" */
/** @import { Child } from "../page/dom.js" */

/**
 * @typedef {{board: BridgeRoundRequest, undoing?: boolean, resumeSolver?: boolean}} Move
 * @typedef {{
 *   board: BridgeRoundRequest,
 *   round: BridgeRoundReply,
 *   solution: BridgeSolveReply | null,
 *   solverPaused: boolean,
 * }} Position
 */

/**
 * @param {Position} position
 * @param {(move: Move) => void} choose
 */
function shortcuts({ board, round, solution, solverPaused }, choose) {
  /**
   * @param {string} key
   * @param {string} label
   * @param {Move} move
   */
  const offer = (key, label, move) => button({ "data-key": key }, () => choose(move), label);
  const earlier = withoutLastMove(board);
  const claim = solution?.cards.find(({ card }) => card === solution.best)?.tricks;
  const played = Boolean(board.play?.length) || board.claim !== undefined;
  return element(
    "div",
    { class: "actions" },
    solution && offer("best", "Play the best card", { board: withCard(board, solution.best) }),
    claim !== undefined &&
      offer("claim", `Claim ${counted(claim, "trick")}`, { board: { ...board, claim } }),
    solverPaused &&
      round.phase === "play" &&
      offer("solver", "Use the solver", { board, resumeSolver: true }),
    earlier && offer("undo", "Undo", { board: earlier, undoing: true }),
    played && offer("replay", "Replay", { board: beforePlay(board) }),
  );
}

/**
 * @param {Position} position
 * @param {(move: Move) => void} choose
 * @param {() => void} dealAgain
 * @returns {Record<string, Child[]>}
 */
export function turnSlots(position, choose, dealAgain) {
  const { board, round, solution } = position;
  const controls = [shortcuts(position, choose)];
  if (round.turn === null) return { controls, centre: [scoreSheet(round, dealAgain)] };
  if (round.phase === "auction") {
    const box = biddingBox(round.legal_calls, (call) => choose({ board: withCall(board, call) }));
    return { controls, centre: [box] };
  }
  /** @param {string} card */
  const play = (card) => choose({ board: withCard(board, card) });
  return {
    controls,
    [round.turn]: seatSlot(round, round.turn, round.hands[round.turn], { solution, play }),
  };
}
