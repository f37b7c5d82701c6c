// Where the deals come from: /doudizhu/deal, with seeds that a link can repeat.
import { PACK, randomFrom, seedSequence, shuffled } from "../cards/deck.js";
import { SHUFFLES_IN_PAGE, dealSeeds } from "../page/seeds.js";
import { LABELS } from "./words.js";

/** @import { Caller } from "../api/caller.js" */
/** @import { Table } from "../page/table.js" */

/**
 * @typedef {object} Deal
 * @property {string[][]} hands
 * @property {string[]} kitty
 * @property {string} seed
 * @property {"deal" | "seed"} parameter The one that takes this seed in the address.
 */

/**
 * @param {string} seed
 * @returns {Deal}
 */
function shuffledInPage(seed) {
  const deck = shuffled([...PACK, "BJ", "RJ"], randomFrom(seed));
  const hands = [0, 1, 2].map(() => deck.splice(0, 17));
  return { hands, kitty: deck, seed, parameter: "seed" };
}

/**
 * Gives a function that gives each deal: first the address's, and then those that follow from it.
 * @param {Table} table
 * @param {Caller} caller
 * @returns {(signal: AbortSignal) => Promise<Deal>}
 */
export function dealSequence(table, caller) {
  if (SHUFFLES_IN_PAGE) {
    const nextSeed = seedSequence();
    return async () => shuffledInPage(nextSeed());
  }

  const nextSeed = dealSeeds(table, LABELS);
  return async (signal) => {
    const seed = await nextSeed(signal);
    const { players, kitty_faces } = await caller.ask(signal, "doudizhu/deal", { seed });
    const hands = players.map(({ faces }) => faces);
    return { hands, kitty: kitty_faces, seed: String(seed), parameter: "deal" };
  };
}
