// Bridge: chooses the board on the table, which is a new deal or one of a file's.
import { Problem } from "../api/problem.js";
import { find } from "../page/dom.js";
import { seedsFor } from "../page/seeds.js";
import { latestOnly } from "../page/tasks.js";
import { playOpen } from "./board.js";
import { dealFrom } from "./deals.js";
import { fileProblemWords } from "./file-words.js";
import { OpenFile } from "./file.js";
import { LevelMenu } from "./level.js";
import { showRanking } from "./ranking.js";
import { playRobots } from "./robots.js";
import { sitDown } from "./sitting.js";
import { LABELS } from "./words.js";

/** @import { Source } from "./sitting.js" */

class Game {
  #table;
  #caller;
  #nextSeed;
  #nextDeal = { label: LABELS.nextDeal, go: () => this.newDeal() };
  #fileView;
  #rankingView;
  #menu;
  /** @type {Source | undefined} */
  #source;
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
    this.#nextSeed = seedsFor(table);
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
    const newDeal = find(table.panel, ".new-deal", HTMLElement);
    newDeal.addEventListener("click", () => this.newDeal());
    this.#menu = new LevelMenu(table);
    newDeal.after(this.#menu.view);
    this.#menu.view.addEventListener("change", () => this.#play(this.#source));

    // The first seed is the link's, so a kept board takes its place.
    const kept = /** @type {Source | undefined} */ (table.bookmark.kept);
    if (kept) this.#nextSeed();
    this.#play(kept && { ...kept, next: this.#nextDeal });
  }

  newDeal() {
    this.#runImport();
    this.#runFile();
    this.#fileView.hidden = this.#rankingView.hidden = true;
    this.#play();
  }

  /**
   * A board with the robots opens when it ends, or where it stands if the player asks.
   * @param {Source} [source] By default, the next deal.
   */
  #play(source) {
    const [table, caller, menu] = [this.#table, this.#caller, this.#menu];
    const { level = "open" } = menu;
    const unlisted = level === "open" ? caller : caller.unlisted();
    this.#source = source;
    this.#runBoard(async (signal) => {
      source ??= { ...(await dealFrom(signal, unlisted, this.#nextSeed())), next: this.#nextDeal };
      const { seed = null } = (this.#source = source);
      menu.view.hidden = seed === null;
      table.bookmark.share(seed, level === "normal" ? {} : { level });
      table.bookmark.keep(source);
      if (seed !== null && level !== "open")
        await playRobots(await sitDown(signal, table, unlisted, source), caller, menu);
      await playOpen(await sitDown(signal, table, caller, source));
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
    const opened = new OpenFile(file.name, contents, newDeal, (source) => this.#play(source));
    opened.drawIn(this.#fileView, this.#rankingView);
    opened.open(0);
    this.#runFile((fileSignal) => {
      showRanking(fileSignal, this.#caller, this.#rankingView, file.name, contents.results);
      return opened.listResults(fileSignal, this.#caller);
    });
  }
}

/**
 * @param {Table} table
 * @param {Caller} caller
 */
export function startBridge(table, caller) {
  new Game(table, caller);
}
