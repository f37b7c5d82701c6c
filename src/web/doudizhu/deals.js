// Where the deals come from: /doudizhu/deal, with seeds that a link can repeat.
import { PACK, randomFrom, seedSequence, shuffled } from "../cards/deck.js";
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
 * A `seed` in the address is any text, and names a shuffle by the page, as in the other games.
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
  const address = new URLSearchParams(location.search);
  const linked = address.get("deal");
  if (!linked && address.get("seed")) {
    const nextSeed = seedSequence();
    return async () => shuffledInPage(nextSeed());
  }

  const randomSeed = () => Math.floor(Math.random() * 2 ** 32);
  let next = linked ? Number(linked) : randomSeed();
  return async (signal) => {
    if (!Number.isSafeInteger(next) || next < 0) {
      next = randomSeed();
      await table.notice(signal, LABELS.badLink, [LABELS.dealAnother]);
    }
    const seed = next;
    next = (seed + 1) % 2 ** 53;
    const { players, kitty_faces } = await caller.ask(signal, "doudizhu/deal", { seed });
    const hands = players.map(({ faces }) => faces);
    return { hands, kitty: kitty_faces, seed: String(seed), parameter: "deal" };
  };
}
