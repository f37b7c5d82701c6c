// Lays a reply's new cards on the table one by one, in the order of its events.
import { pause } from "../page/tasks.js";

/**
 * @typedef {object} Layout
 * @property {(string | null)[]} croupier The hole card is null until it is turned.
 * @property {string[][]} hands
 */

// As a share of the pause before a bot's move.
const CARD_PAUSE = 0.4;

/**
 * Where the cards lie after these events.
 * @param {Api.BlackjackEvent[]} events
 */
export function layoutAfter(events) {
  /** @type {Layout} */
  const { croupier, hands } = { croupier: [], hands: [[]] };
  for (const { type, hand, card, action } of events) {
    if (type === "reveal") croupier[croupier.indexOf(null)] = card ?? null;
    else if (hand === null) croupier.push(card ?? null);
    else if (card) hands[hand].push(card);
    else if (action === "split") hands.splice(hand + 1, 0, hands[hand].splice(1));
  }
  return { croupier, hands };
}

/**
 * Shows each step but the last, which is the reply's own table.
 * @param {AbortSignal} signal
 * @param {Api.BlackjackEvent[]} events
 * @param {number} shown How many of them the table shows already.
 * @param {(layout: Layout) => void} draw
 */
export async function dealOut(signal, events, shown, draw) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (let index = shown; index < events.length - 1; index++) {
    const { type, action } = events[index];
    if (type === "action" && action !== "split") continue;
    draw(layoutAfter(events.slice(0, index + 1)));
    await pause(signal, CARD_PAUSE);
  }
}
