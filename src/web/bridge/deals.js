// Where the deals come from: /bridge/deal, or the page's own shuffle for a seed that is text.
import { PACK, randomFrom, shuffled } from "../cards/deck.js";
import { SEATS } from "./words.js";

/** @type {Api.Vulnerability[]} */
const VULNERABILITIES = ["none", "NS", "EW", "both"];
/** Dealer and vulnerability repeat after this many boards. */
const BOARD_CYCLE = 16;

/**
 * @param {AbortSignal} signal
 * @param {Caller} caller
 * @param {string | number} seed
 */
export async function dealFrom(signal, caller, seed) {
  if (typeof seed === "number") {
    const board = seed % BOARD_CYCLE || BOARD_CYCLE;
    const { boards } = await caller.ask(signal, "bridge/deal", { seed, board });
    return { seed, board: boards[0] };
  }
  const random = randomFrom(seed);
  const deck = shuffled(PACK, random);
  const [dealer] = shuffled(SEATS, random);
  const [vulnerable] = shuffled(VULNERABILITIES, random);
  const { hands } = await caller.ask(signal, "bridge/sort", { dealer, deck });
  return { seed, board: { dealer, vulnerable, hands } };
}
