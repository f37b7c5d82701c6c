// The seeds that a game sends to its `deal` route, so that a link can repeat a deal.

/** @import { Table } from "./table.js" */

export const ADDRESS = new URLSearchParams(location.search);

/** A `seed` in the address is any text, and names a shuffle by the page. `deal` overrides it. */
export const SHUFFLES_IN_PAGE = !ADDRESS.get("deal") && Boolean(ADDRESS.get("seed"));

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/**
 * Gives a function that gives each seed: first the address's `deal`, and then one more each time.
 * @param {Table} table
 * @param {{badLink: string, dealAnother: string}} words
 * @returns {(signal: AbortSignal) => Promise<number>}
 */
export function dealSeeds(table, { badLink, dealAnother }) {
  const linked = ADDRESS.get("deal");
  let next = linked ? Number(linked) : randomSeed();
  return async (signal) => {
    if (!Number.isSafeInteger(next) || next < 0) {
      next = randomSeed();
      await table.notice(signal, badLink, [dealAnother]);
    }
    const seed = next;
    next = (seed + 1) % 2 ** 53;
    return seed;
  };
}
