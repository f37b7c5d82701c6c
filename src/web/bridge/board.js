// One board at the table. The player bids for every seat and then declares against the solver, or
// steps through the play that a file recorded.
import { Problem } from "../api/problem.js";
import { latestOnly, pause } from "../page/tasks.js";
import { asDealt, withCard, withoutLastCard } from "./moves.js";
import { parNote, parSheet } from "./par.js";
import { recordingSlots } from "./recording-view.js";
import { Recording } from "./recording.js";
import { Solver } from "./solver.js";
import { turnSlots } from "./turn.js";
import { tableSlots } from "./view.js";
import { LABELS, NOTES, statusWords } from "./words.js";

/** @import { Caller } from "../api/caller.js" */
/** @import { BridgeHands, BridgeRecord, BridgeSolveReply } from "../api/types.js" */
/** @import { BridgeRoundReply, BridgeRoundRequest } from "../api/types.js" */
/** @import { Table } from "../page/table.js" */
/** @import { Move } from "./turn.js" */

/**
 * @typedef {{label: string, go: () => void}} Next What the score sheet's button does.
 * @typedef {{board: BridgeRoundRequest, record?: BridgeRecord, next: Next}} Source
 *
 * @typedef {object} Scene All that is drawn.
 * @property {Source} source
 * @property {BridgeHands} dealt
 * @property {Recording} recording
 * @property {Solver} solver
 * @property {BridgeRoundRequest} board With the moves so far.
 * @property {BridgeRoundReply} round
 * @property {boolean} isStepping The position is the recording's, so the solver plays no card.
 */

// Colours alternate, so that two suits never run together in a fan.
/** @type {Pick<BridgeRoundRequest, "suit_order" | "rank_order">} */
const ORDER = { suit_order: "SHCD", rank_order: "descending" };

/** @param {Scene} scene */
function solverMoves({ solver, isStepping, round }) {
  return solver.defends && !isStepping && round.phase === "play" && round.actor !== round.declarer;
}

export class Board {
  #signal;
  #table;
  #caller;
  #source;
  #runHint;
  /** @type {(move: Move) => void} Does nothing while the table wants no move. */
  #choose = () => {};

  /**
   * @param {AbortSignal} signal
   * @param {Table} table
   * @param {Caller} caller
   * @param {Source} source
   */
  constructor(signal, table, caller, source) {
    this.#signal = signal;
    this.#table = table;
    this.#caller = caller;
    this.#source = source;
    this.#runHint = latestOnly(signal);
  }

  /** Goes on until another board takes its place, since even a finished one can be undone. */
  async play() {
    const source = this.#source;
    const { board } = source;
    const round = await this.#referee(board);
    const dealt = (round.phase === "auction" ? round : await this.#referee(asDealt(board))).hands;
    const recording = new Recording(board, round);
    const solver = new Solver(this.#caller, dealt);
    const isStepping = recording.hasPlay;
    /** @type {Scene} */
    const scene = { source, dealt, recording, solver, board, round, isStepping };

    this.#table.draw({ par: [parNote(NOTES.workingOutPar)] });
    latestOnly(this.#signal)(() => this.#analyse(scene));
    for (;;) await this.#make(scene, await this.#nextMove(scene));
  }

  /** @param {BridgeRoundRequest} board */
  #referee(board) {
    return this.#caller.ask(this.#signal, "bridge/round", { ...board, ...ORDER });
  }

  /** @param {Scene} scene */
  async #analyse(scene) {
    const analysis = await scene.solver.analyse(this.#signal, this.#source.board);
    const hasFailed = typeof analysis === "string";
    scene.recording.review = hasFailed ? null : (analysis.review ?? null);
    this.#table.draw({ par: [hasFailed ? parNote(analysis) : parSheet(analysis)] });
    this.#drawRecording(scene);
  }

  /** @param {Scene} scene */
  #drawRecording(scene) {
    this.#table.draw(recordingSlots(scene, (move) => this.#choose(move)));
  }

  /**
   * @param {Scene} scene
   * @returns {Promise<Move>}
   */
  async #nextMove(scene) {
    const { board, round, solver, recording, isStepping } = scene;
    const signal = this.#signal;
    const slots = tableSlots(scene);
    this.#table.say(statusWords(round, recording.costAt(board)));
    this.#drawRecording(scene);

    const canSolve = round.phase === "play" && solver.defends;
    /** @type {BridgeSolveReply | null} */
    let solution = null;
    if (canSolve && !isStepping) {
      this.#table.draw(slots);
      [solution] = await Promise.all([
        solver.solve(signal, board),
        solverMoves(scene) && pause(signal),
      ]);
      if (solution && solverMoves(scene)) return { board: withCard(board, solution.best) };
    }
    return this.#table.choice(signal, (choose) => {
      this.#choose = choose;
      this.#table.draw({ ...slots, ...turnSlots(scene, solution, choose) });
      if (!canSolve || !isStepping) return;
      // The next step need not wait for the solver.
      this.#runHint(async (hint) =>
        this.#table.draw(turnSlots(scene, await solver.solve(hint, board), choose)),
      );
    });
  }

  /**
   * @param {Scene} scene
   * @param {Move} move
   */
  async #make(scene, { board, isStep = false, isUndo, resumesSolver }) {
    this.#runHint();
    if (resumesSolver) scene.solver.paused = false;
    // A card typed for an unknown hand is the one move that the referee may refuse.
    const round = await this.#caller.attempt(
      this.#signal,
      "bridge/round",
      { ...board, ...ORDER },
      LABELS.takeBack,
    );
    if (round instanceof Problem) return;
    Object.assign(scene, { board, round, isStepping: isStep });
    // Stopping on a defender's turn would only let the solver play the same card again.
    while (isUndo && solverMoves(scene) && scene.board.play?.length) {
      scene.board = withoutLastCard(scene.board);
      scene.round = await this.#referee(scene.board);
    }
  }
}
