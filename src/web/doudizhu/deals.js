// Where the deals come from: /doudizhu/deal, with seeds that a link can repeat.
import { PACK, randomFrom, shuffled } from "../cards/deck.js";
import { seedsFor } from "../page/seeds.js";

/**
 * @typedef {object} Deal
 * @property {string[][]} hands
 * @property {string[]} kitty
 * @property {string | number} seed
 */

/**
 * Gives a function that gives each deal: first the address's, and then those that follow from it.
 * @param {Table} table
 * @param {Caller} caller
 * @returns {(signal: AbortSignal) => Promise<Deal>}
 */
export function dealSequence(table, caller) {
  const nextSeed = seedsFor(table);
  return async (signal) => {
    const seed = nextSeed();
    if (typeof seed === "string") {
      const deck = shuffled([...PACK, "BJ", "RJ"], randomFrom(seed));
      return { hands: [0, 1, 2].map(() => deck.splice(0, 17)), kitty: deck, seed };
    }
    const { players, kitty_faces } = await caller.ask(signal, "doudizhu/deal", { seed });
    return { hands: players.map(({ faces }) => faces), kitty: kitty_faces, seed };
  };
}
