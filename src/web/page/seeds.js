// The seeds of a game's deals, so that a link can repeat one. A number is for the game's `deal`
// route. Text, from a link's `seed`, names a shuffle by the page.
import { randomFrom } from "../cards/deck.js";
import { ADDRESS } from "./bookmark.js";

/** @import { Table } from "./table.js" */

/** A `seed` in the address is any text, and names a shuffle by the page. `deal` overrides it. */
export const SHUFFLES_IN_PAGE = !ADDRESS.get("deal") && Boolean(ADDRESS.get("seed"));

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/**
 * Gives a function that gives each seed: first the link's, and then one from the last.
 * @param {Table} table
 * @returns {() => string | number}
 */
export function seedsFor(table) {
  const { address } = table.bookmark;
  const deal = address.get("deal");
  let next = deal ? Number(deal) : address.get("seed") || randomSeed();
  if (typeof next === "number" && !(Number.isSafeInteger(next) && next >= 0)) {
    table.refuseLink("deal");
    next = randomSeed();
  }
  return () => {
    const seed = next;
    next =
      typeof seed === "number"
        ? (seed + 1) % 2 ** 53
        : (randomFrom(`after ${seed}`)() * 2 ** 32).toString(36);
    return seed;
  };
}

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
