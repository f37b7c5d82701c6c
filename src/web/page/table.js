// A game's table: its named slots, its status line, its notices, and where the focus is.
import { button, element, find, present } from "./dom.js";
import { waitFor } from "./tasks.js";

/** @import { Child } from "./dom.js" */

export class Table {
  #name;
  #felt;
  /** @type {string | undefined} The `data-key` of the control that last had the focus. */
  #focusKey;
  /** A choice can begin before the aborted one that it replaces has unwound. */
  #openChoices = 0;

  /**
   * @param {string} name
   * @param {HTMLElement} panel
   */
  constructor(name, panel) {
    this.#name = name;
    this.#felt = find(panel, ".felt", HTMLElement);
    this.panel = panel;
    this.#felt.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement && target !== this.#felt)
        this.#focusKey = target.dataset.key;
    });
  }

  /** @param {string} text Screen readers announce it. */
  say(text) {
    const status = find(this.#felt, "[role=status]", HTMLElement);
    if (status.textContent !== text) status.textContent = text;
  }

  /**
   * @param {string | null} seed Null where no seed gives this deal.
   * @param {string} parameter The one that takes the seed in the address.
   * @param {Record<string, string>} more Any others that the deal depends on.
   */
  share(seed, parameter = "seed", more = {}) {
    const link = find(this.panel, ".share", HTMLAnchorElement);
    link.hidden = seed === null;
    link.href = `?${new URLSearchParams({ [parameter]: seed ?? "", ...more })}#${this.#name}`;
  }

  /**
   * Replaces what the named slots hold. An element slides in when its `data-arrival` is new.
   * @param {Record<string, Child[]>} slots
   */
  draw(slots) {
    const focused = document.activeElement;
    const hadFocus = this.#felt.contains(focused);
    const arrivals = () => [...this.#felt.querySelectorAll("[data-arrival]")];
    const settled = new Set(arrivals().map((node) => node.getAttribute("data-arrival")));

    for (const [name, children] of Object.entries(slots)) {
      find(this.#felt, `[data-slot=${name}]`, HTMLElement).replaceChildren(...present(children));
    }

    for (const node of arrivals()) {
      if (!settled.has(node.getAttribute("data-arrival"))) node.classList.add("arriving");
    }
    if (hadFocus && (focused === this.#felt || !focused?.isConnected)) this.#restoreFocus();
  }

  /**
   * Focuses the same control as before, or else the one marked `data-start`. While the bots move
   * there is neither, and the felt keeps the focus for the next drawing to pass on.
   */
  #restoreFocus() {
    const keyed = [...this.#felt.querySelectorAll("[data-key]:enabled")];
    const same = keyed.find((control) => control.getAttribute("data-key") === this.#focusKey);
    const target = same ?? this.#felt.querySelector("[data-start]:enabled");
    (target instanceof HTMLElement ? target : this.#felt).focus({ preventScroll: true });
  }

  /**
   * Waits for the player's move. The felt's `data-waiting` says that its controls are live.
   * @template T
   * @param {AbortSignal} signal
   * @param {(choose: (move: T) => void) => void} offer Draws the controls.
   * @returns {Promise<T>}
   */
  async choice(signal, offer) {
    this.#felt.toggleAttribute("data-waiting", ++this.#openChoices > 0);
    try {
      return await waitFor(signal, offer);
    } finally {
      this.#felt.toggleAttribute("data-waiting", --this.#openChoices > 0);
    }
  }

  /**
   * Shows a notice until one of its buttons is pressed, and gives that button's label.
   * @param {AbortSignal} signal
   * @param {string} text
   * @param {string[]} labels
   * @returns {Promise<string>}
   */
  async notice(signal, text, labels) {
    const notice = element("div", { class: "notice" }, element("p", { role: "alert" }, text));
    try {
      return await waitFor(signal, (finish) => {
        notice.append(...labels.map((label) => button({}, () => finish(label), label)));
        find(this.panel, ".notices", HTMLElement).append(notice);
      });
    } finally {
      if (notice.contains(document.activeElement)) this.#restoreFocus();
      notice.remove();
    }
  }
}
