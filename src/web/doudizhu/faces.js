// The API writes Dou Dizhu's cards as numbers, since suits count for nothing. This remembers
// which suits each seat was dealt, so that a card keeps its face from the hand to the table.
import { PACK } from "../cards/deck.js";

export const DECK = [...PACK, "BJ", "RJ"];

/** @param {string} card */
export function numberOf(card) {
  if (card === "BJ") return 16;
  if (card === "RJ") return 17;
  return "3456789TJQKA2".indexOf(card[1]) + 3;
}

/**
 * Gives a different card of the pool for each number, in the numbers' order.
 * @param {number[]} numbers
 * @param {string[]} pool
 */
export function facesFor(numbers, pool) {
  const unused = [...pool];
  return numbers.flatMap((number) =>
    unused.splice(
      unused.findIndex((card) => numberOf(card) === number),
      1,
    ),
  );
}
