// An open file: the list of its boards, the comments on the one shown, and its problems.
import { Problem } from "../api/problem.js";
import { button, element, present } from "../page/dom.js";
import { FILE_LABELS, FILE_WORDS, boardWords } from "./file-words.js";

/** @import { Next, Source } from "./sitting.js" */

/**
 * @param {string} summary
 * @param {string[]} lines
 * @param {import("../page/dom.js").Attributes} attributes
 */
function foldedList(summary, lines, attributes = {}) {
  if (lines.length === 0) return null;
  const list = element("ul", { tabindex: 0 });
  for (const line of lines) list.append(element("li", {}, line));
  return element("details", attributes, element("summary", {}, summary), list);
}

export class OpenFile {
  #name;
  #contents;
  #afterLast;
  #show;
  #list = element("select", { "aria-label": FILE_LABELS.board });
  #previous = button({}, () => this.open(this.#list.selectedIndex - 1), FILE_LABELS.previous);
  #next = button({}, () => this.open(this.#list.selectedIndex + 1), FILE_LABELS.next);
  #comments = element("div", { class: "comments" });

  /**
   * @param {string} name
   * @param {Api.BridgeImportReply} contents
   * @param {Next} afterLast What follows the last board.
   * @param {(source: Source) => void} show Puts a board on the table.
   */
  constructor(name, contents, afterLast, show) {
    this.#name = name;
    this.#contents = contents;
    this.#afterLast = afterLast;
    this.#show = show;
    contents.boards.forEach((_, index) => this.#list.add(new Option(boardWords(contents, index))));
    this.#list.addEventListener("change", () => this.open(this.#list.selectedIndex));
  }

  /**
   * @param {HTMLElement} view
   * @param {HTMLElement} ranking It lies below the table, so a button leads to it.
   */
  drawIn(view, ranking) {
    const { boards, results, problems } = this.#contents;
    const hasSeveral = boards.length > 1;
    const parts = [
      element("span", {}, element("b", {}, this.#name), FILE_WORDS.has(boards.length)),
      results.length > 1 && button({}, () => ranking.focus(), FILE_LABELS.ranking),
      element(
        "div",
        { class: "boards", "data-repeats": true },
        hasSeveral && this.#previous,
        this.#list,
        hasSeveral && this.#next,
      ),
      this.#comments,
      foldedList(FILE_WORDS.problems(problems.length), problems.map(FILE_WORDS.problem), {
        class: "problems",
        open: true,
      }),
    ];
    view.replaceChildren(...present(parts));
    view.hidden = false;
  }

  /** @param {number} index */
  open(index) {
    const { boards, records } = this.#contents;
    const isLast = index === boards.length - 1;
    this.#list.selectedIndex = index;
    this.#previous.disabled = index === 0;
    this.#next.disabled = isLast;
    const { comments = [] } = records[index];
    const folded = foldedList(FILE_WORDS.comments(comments.length), comments);
    this.#comments.replaceChildren(...present([folded]));
    const following = { label: FILE_LABELS.nextBoard, go: () => this.open(index + 1) };
    const next = isLast ? this.#afterLast : following;
    this.#show({ board: boards[index], record: records[index], next });
  }

  /**
   * Adds each board's contract and result to the list. Only the referee can tell them from the
   * moves, and the import's `results` do not say which record each came from.
   * @param {AbortSignal} signal
   * @param {Caller} caller
   */
  async listResults(signal, caller) {
    for (const [index, board] of this.#contents.boards.entries()) {
      if (!board.auction && !board.contract) continue;
      const round = await caller.askQuietly(signal, "bridge/round", board);
      // A failing server is reported by the table's own calls, and is spared the rest of these.
      if (round instanceof Problem) return;
      this.#list.options[index].text = boardWords(this.#contents, index, round);
    }
  }
}
