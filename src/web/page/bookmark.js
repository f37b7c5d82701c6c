// A table's place: the link that names its deal and house rules, and the state that a reload keeps.
//
// A game deals from `address`, and resumes from `kept` if there is any. For each deal it calls
// `share` and at once `keep`, and then `keep` after each move. The link gives the cards and the
// rules, so the state needs only the moves, and the scores from before this deal.
import { randomFrom } from "../cards/deck.js";
import { find } from "./dom.js";
import { ifStorable } from "./storage.js";

/** Raise it when any game's state changes its shape. A state of another version is ignored. */
const VERSION = 1;

/** As the page was opened. */
export const ADDRESS = new URLSearchParams(location.search);

/** These are the visitor's own, so they stay in the address bar and out of links. */
const isOwn = (/** @type {string[]} */ [name]) => name === "pause" || name === "lang";
const OPENED_LINK = String(new URLSearchParams([...ADDRESS].filter((entry) => !isOwn(entry))));

/** @param {unknown[]} parts */
const checksum = (...parts) => randomFrom(JSON.stringify(parts))() * 2 ** 32;

/** @param {string} key */
function load(key) {
  const { version, link, state, check } = JSON.parse(sessionStorage[key]);
  return version === VERSION && check === checksum(link, state) ? { link, state } : undefined;
}

export class Bookmark {
  #panel;
  #hash;
  #key;
  /** @type {string} A query. */
  #link;

  /**
   * @param {string} game
   * @param {HTMLElement} panel
   * @param {boolean} isLinked The page opened at this table, so a new link overrides what is kept.
   */
  constructor(game, panel, isLinked) {
    this.#panel = panel;
    this.#hash = `#${game}`;
    this.#key = `cardrules.${game}`;
    const stored = ifStorable(() => load(this.#key));
    const resumed = isLinked && OPENED_LINK && OPENED_LINK !== stored?.link ? undefined : stored;
    this.#link = resumed?.link ?? OPENED_LINK;
    this.address = new URLSearchParams(this.#link);
    /** @type {unknown} What was last given to `keep`. */
    this.kept = resumed?.state;
  }

  /**
   * @param {string | number | null} seed One from seeds.js, or null if none gives this deal.
   * @param {Record<string, string>} more The other parameters that the deal depends on.
   */
  share(seed, more = {}) {
    const deal = { [typeof seed === "string" ? "seed" : "deal"]: String(seed), ...more };
    this.#link = seed === null ? "" : String(new URLSearchParams(deal));
    const anchor = find(this.#panel, ".share", HTMLAnchorElement);
    anchor.hidden = seed === null;
    anchor.href = `?${this.#link}${this.#hash}`;
    this.showAddress();
  }

  showAddress() {
    if (this.#panel.hidden) return;
    const url = new URL(this.#hash, location.href);
    const entries = [...new URLSearchParams(this.#link), ...[...ADDRESS].filter(isOwn)];
    url.search = String(new URLSearchParams(entries));
    history.replaceState(null, "", url);
  }

  /** @param {object} state Plain data. */
  keep(state) {
    const stored = {
      version: VERSION,
      link: this.#link,
      state,
      check: checksum(this.#link, state),
    };
    ifStorable(() => sessionStorage.setItem(this.#key, JSON.stringify(stored)));
  }

  /** Forgets the deal, the rules and the scores, and loads the page again. */
  startAgain() {
    ifStorable(() => sessionStorage.removeItem(this.#key));
    this.share(null);
    location.reload();
  }
}
