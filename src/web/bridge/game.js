// Bridge: chooses the board on the table, which is a new deal or one of a file's.
import { Problem } from "../api/problem.js";
import { find } from "../page/dom.js";
import { latestOnly } from "../page/tasks.js";
import { Board } from "./board.js";
import { dealSequence } from "./deals.js";
import { fileProblemWords } from "./file-words.js";
import { OpenFile } from "./file.js";
import { showRanking } from "./ranking.js";
import { LABELS } from "./words.js";

/** @import { Caller } from "../api/caller.js" */
/** @import { Table } from "../page/table.js" */
/** @import { Source } from "./board.js" */

class Game {
  #table;
  #caller;
  #nextDeal;
  #fileView;
  #rankingView;
  #runBoard = latestOnly();
  #runImport = latestOnly();
  /** Apart from the import, so that a file that fails to open leaves the last one working. */
  #runFile = latestOnly();

  /**
   * @param {Table} table
   * @param {Caller} caller
   */
  constructor(table, caller) {
    this.#table = table;
    this.#caller = caller;
    this.#nextDeal = dealSequence(table, caller);
    this.#fileView = find(table.panel, ".file", HTMLElement);
    this.#rankingView = find(table.panel, ".ranking", HTMLElement);

    const input = find(table.panel, "input[type=file]", HTMLInputElement);
    input.addEventListener("change", () => {
      const file = input.files?.[0];
      // Otherwise choosing the same file again, after editing it, is no change.
      input.value = "";
      if (file) this.#runImport((signal) => this.#openFile(signal, file));
    });
    find(table.panel, ".open-file", HTMLElement).addEventListener("click", () => input.click());
    find(table.panel, ".new-deal", HTMLElement).addEventListener("click", () => this.newDeal());
  }

  newDeal() {
    this.#runImport();
    this.#runFile();
    this.#fileView.hidden = this.#rankingView.hidden = true;
    const next = { label: LABELS.nextDeal, go: () => this.newDeal() };
    this.#runBoard(async (signal) => {
      const board = await this.#nextDeal(signal);
      await new Board(signal, this.#table, this.#caller, { board, next }).play();
    });
  }

  /**
   * @param {AbortSignal} signal
   * @param {File} file
   */
  async #openFile(signal, file) {
    const contents = await this.#caller.attempt(
      signal,
      "bridge/import",
      file,
      LABELS.close,
      (problem) => fileProblemWords(file, problem),
    );
    if (contents instanceof Problem) return;

    const newDeal = { label: LABELS.newDeal, go: () => this.newDeal() };
    const opened = new OpenFile(file.name, contents, newDeal, (source) => this.#openBoard(source));
    opened.drawIn(this.#fileView, this.#rankingView);
    opened.open(0);
    this.#runFile((fileSignal) => {
      showRanking(fileSignal, this.#caller, this.#rankingView, file.name, contents.results);
      return opened.listResults(fileSignal, this.#caller);
    });
  }

  /** @param {Source} source */
  #openBoard(source) {
    this.#table.share(null);
    this.#runBoard((signal) => new Board(signal, this.#table, this.#caller, source).play());
  }
}

/**
 * @param {Table} table
 * @param {Caller} caller
 */
export function startBridge(table, caller) {
  new Game(table, caller).newDeal();
}
