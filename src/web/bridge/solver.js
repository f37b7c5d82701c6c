// The double-dummy routes, for one deal. The game goes on without them wherever they fail.
import { Problem } from "../api/problem.js";
import { asDealt } from "./moves.js";
import { LABELS, NOTES, SEATS } from "./words.js";

export class Solver {
  #caller;
  #seesAllHands;

  /** Set when the player gives up on a failed call. */
  paused = false;

  /**
   * @param {Caller} caller
   * @param {Api.BridgeHands} dealt
   */
  constructor(caller, dealt) {
    this.#caller = caller;
    this.#seesAllHands = SEATS.every((seat) => seat in dealt);
  }

  get defends() {
    return this.#seesAllHands && !this.paused;
  }

  /**
   * @param {AbortSignal} signal
   * @param {Api.BridgeRoundRequest} board
   * @param {string} giveUp Labels the button that goes on after a failure.
   */
  async solve(signal, board, giveUp = LABELS.playAllHands) {
    if (!this.defends) return null;
    const reply = await this.#caller.attempt(signal, "bridge/solve", board, giveUp);
    if (!(reply instanceof Problem)) return reply;
    this.paused = true;
    return null;
  }

  /**
   * Gives par and the review of any cards played, or a note on why there is none.
   * @param {AbortSignal} signal
   * @param {Api.BridgeRoundRequest} board
   */
  async analyse(signal, board) {
    if (!this.#seesAllHands) return NOTES.unknownHands;
    const request = board.play?.length ? { ...board, review: true } : asDealt(board);
    const reply = await this.#caller.attempt(signal, "bridge/analyze", request, LABELS.skipPar);
    return reply instanceof Problem ? NOTES.noPar : reply;
  }
}
