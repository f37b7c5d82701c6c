// The seeds of a game's deals, so that a link can repeat one. A number is for the game's `deal`
// route. Text, from a link's `seed`, names a shuffle by the page.
import { randomFrom } from "../cards/deck.js";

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
    // The routes refuse 0, so it stands for the seed before 1 in the cycle.
    const seed = next || Number.MAX_SAFE_INTEGER;
    next =
      typeof seed === "number"
        ? (seed % Number.MAX_SAFE_INTEGER) + 1
        : (randomFrom(`after ${seed}`)() * 2 ** 32).toString(36);
    return seed;
  };
}
