// Seeded shuffling, so that a link repeats a deal. It is not for games with money at stake.

export const SUITS = ["S", "H", "D", "C"];
const RANKS = [..."23456789TJQKA"];

/** The 52 cards, suit first: "SA". */
export const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => suit + rank));

/**
 * Gives numbers in [0, 1): a Weyl sequence through a multiply-and-shift mixer.
 * @param {string} seed
 */
export function randomFrom(seed) {
  let state = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(seed)) state = Math.imul(state ^ byte, 0x01000193);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/**
 * @template T
 * @param {T[]} cards
 * @param {() => number} random
 */
export function shuffled(cards, random) {
  const deck = [...cards];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  return deck;
}
