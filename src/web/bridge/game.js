// Bridge: the player bids for every seat, then declares against the solver.
import { Problem } from "../api/problem.js";
import { PACK, randomFrom, seedSequence, shuffled } from "../cards/deck.js";
import { find, present } from "../page/dom.js";
import { latestOnly, pause } from "../page/tasks.js";
import { fileContents } from "./file.js";
import { asDealt, withCard, withoutLastMove } from "./moves.js";
import { parNote } from "./par.js";
import { Solver } from "./solver.js";
import { turnSlots } from "./turn.js";
import { tableSlots } from "./view.js";
import { SEATS, statusWords } from "./words.js";

/** @import { Caller } from "../api/caller.js" */
/** @import { BridgeRoundRequest, BridgeRoundReply, Vulnerability } from "../api/types.js" */
/** @import { Table } from "../page/table.js" */
/** @import { Move } from "./turn.js" */

// Colours alternate, so that two suits never run together in a fan.
/** @type {Pick<BridgeRoundRequest, "suit_order" | "rank_order">} */
const ORDER = { suit_order: "SHCD", rank_order: "descending" };
/** @type {Vulnerability[]} */
const VULNERABILITIES = ["none", "NS", "EW", "both"];

/**
 * @param {Table} table
 * @param {Caller} caller
 */
export function startBridge(table, caller) {
  const nextSeed = seedSequence();
  const run = latestOnly();
  const runImport = latestOnly();
  const fileInput = find(table.panel, "input[type=file]", HTMLInputElement);
  const fileView = find(table.panel, ".file", HTMLElement);

  /**
   * Goes on until another board takes its place, since even a finished one can be undone.
   * @param {AbortSignal} signal
   * @param {BridgeRoundRequest} board
   */
  async function playBoard(signal, board) {
    /** @param {BridgeRoundRequest} request */
    const referee = (request) => caller.ask(signal, "bridge/round", { ...request, ...ORDER });
    let round = await referee(board);
    const dealt = round.phase === "auction" ? round.hands : (await referee(asDealt(board))).hands;
    const solver = new Solver(caller, dealt);
    /** @param {BridgeRoundReply} state */
    const solverMoves = (state) =>
      solver.defends && state.phase === "play" && state.actor !== state.declarer;

    table.draw({ par: [parNote("Working out par…")] });
    latestOnly(signal)(async () => table.draw({ par: [await solver.par(signal, board)] }));

    /** @returns {Promise<Move>} */
    async function nextMove() {
      const slots = tableSlots(round, board.board, dealt);
      table.say(statusWords(round));
      let solution = null;
      if (round.phase === "play" && solver.defends) {
        table.draw(slots);
        [solution] = await Promise.all([
          solver.solve(signal, board),
          solverMoves(round) && pause(signal),
        ]);
        if (solution && solverMoves(round)) return { board: withCard(board, solution.best) };
      }
      const position = { board, round, solution, solverPaused: solver.paused };
      return table.choice(signal, (choose) =>
        table.draw({ ...slots, ...turnSlots(position, choose, newDeal) }),
      );
    }

    for (;;) {
      const move = await nextMove();
      if (move.resumeSolver) solver.paused = false;
      // A card typed for an unknown hand is the one move that the referee may refuse.
      const reply = await caller.attempt(
        signal,
        "bridge/round",
        { ...move.board, ...ORDER },
        "Take it back",
      );
      if (reply instanceof Problem) continue;
      [board, round] = [move.board, reply];
      // Stopping on a defender's turn would only let the solver play the same card again.
      while (move.undoing && solverMoves(round)) {
        board = withoutLastMove(board) ?? asDealt(board);
        round = await referee(board);
      }
    }
  }

  function newDeal() {
    runImport();
    fileView.hidden = true;
    run(async (signal) => {
      const seed = nextSeed();
      table.share(seed);
      const random = randomFrom(seed);
      const deck = shuffled(PACK, random);
      const [dealer] = shuffled(SEATS, random);
      const [vulnerable] = shuffled(VULNERABILITIES, random);
      const { hands } = await caller.ask(signal, "bridge/sort", { dealer, deck, ...ORDER });
      await playBoard(signal, { dealer, vulnerable, hands });
    });
  }

  /** @param {BridgeRoundRequest} board */
  function openBoard(board) {
    table.share(null);
    run((signal) => playBoard(signal, board));
  }

  fileInput.addEventListener("change", () => {
    const file = fileInput.files?.[0];
    if (!file) return;
    // Otherwise choosing the same file again, after editing it, is no change.
    fileInput.value = "";
    runImport(async (signal) => {
      const contents = await caller.attempt(signal, "bridge/import", file, "Close");
      if (contents instanceof Problem) return;
      fileView.replaceChildren(...present(fileContents(file.name, contents, openBoard)));
      fileView.hidden = false;
      if (contents.boards.length > 0) openBoard(contents.boards[0]);
    });
  });
  find(table.panel, ".open-file", HTMLButtonElement).addEventListener("click", () =>
    fileInput.click(),
  );
  find(table.panel, ".new-deal", HTMLButtonElement).addEventListener("click", newDeal);
  newDeal();
}
