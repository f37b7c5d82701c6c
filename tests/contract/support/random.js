// Seeded choices, so that a failing game can be played again.

export function seededRandom(seed) {
  let state = seed;
  /** A linear congruential generator; scaling uses its high bits, which are the good ones. */
  function below(limit) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  return {
    below,
    pick: (items) => items[below(items.length)],
    shuffled(items) {
      const rest = [...items];
      return items.map(() => rest.splice(below(rest.length), 1)[0]);
    },
  };
}
