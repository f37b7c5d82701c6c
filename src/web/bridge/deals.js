// Where the deals come from: /bridge/deal, with seeds that a link can repeat.
import { PACK, randomFrom, seedSequence, shuffled } from "../cards/deck.js";
import { SHUFFLES_IN_PAGE, dealSeeds } from "../page/seeds.js";
import { LABELS, SEATS } from "./words.js";

/** @import { Caller } from "../api/caller.js" */
/** @import { BridgeRoundRequest, Vulnerability } from "../api/types.js" */
/** @import { Table } from "../page/table.js" */

/** @type {Vulnerability[]} */
const VULNERABILITIES = ["none", "NS", "EW", "both"];
/** Dealer and vulnerability repeat after this many boards. */
const BOARD_CYCLE = 16;

/**
 * Gives a function that gives each deal, and sets the table's link to it: first the address's
 * deal, and then those that follow from it.
 * @param {Table} table
 * @param {Caller} caller
 * @returns {(signal: AbortSignal) => Promise<BridgeRoundRequest>}
 */
export function dealSequence(table, caller) {
  if (SHUFFLES_IN_PAGE) {
    const nextSeed = seedSequence();
    return async (signal) => {
      const seed = nextSeed();
      table.share(seed);
      const random = randomFrom(seed);
      const deck = shuffled(PACK, random);
      const [dealer] = shuffled(SEATS, random);
      const [vulnerable] = shuffled(VULNERABILITIES, random);
      const { hands } = await caller.ask(signal, "bridge/sort", { dealer, deck });
      return { dealer, vulnerable, hands };
    };
  }

  const nextSeed = dealSeeds(table, LABELS);
  return async (signal) => {
    const seed = await nextSeed(signal);
    table.share(String(seed), "deal");
    const board = seed % BOARD_CYCLE || BOARD_CYCLE;
    const { boards } = await caller.ask(signal, "bridge/deal", { seed, board });
    return boards[0];
  };
}
