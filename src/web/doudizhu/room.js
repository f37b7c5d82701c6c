// The room's settings, as plain data, and the request that they make of a deal.
import { randomFrom } from "../cards/deck.js";

/** @import { Deal } from "./deals.js" */

export const YOU = 0;
export const WILD_RANKS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/**
 * @typedef {object} Room
 * @property {Api.BotLevel} level That of the other two seats.
 * @property {NonNullable<Api.DoudizhuRules["bidding"]>} bidding
 * @property {NonNullable<Api.DoudizhuRules["doubling"]>} doubling
 * @property {"none" | "random" | number} wild
 * @property {NonNullable<Api.DoudizhuRules["kickers"]>} kickers
 * @property {NonNullable<Api.DoudizhuRules["without"]>} without
 * @property {number} stake
 * @property {number | undefined} cap
 * @property {"nobody" | "you" | "all"} shown Who plays with open cards.
 * @property {number} shownFactor
 */

/** @type {Room} */
export const PLAIN_ROOM = {
  level: "normal",
  bidding: "points",
  doubling: "none",
  wild: "none",
  kickers: "strict",
  without: [],
  stake: 1,
  cap: undefined,
  shown: "nobody",
  shownFactor: 2,
};

/**
 * A random rank comes from the deal's seed, so that a deal has the same one each time.
 * @param {Room} room
 * @param {Deal} deal
 */
function wildRank({ wild }, { seed }) {
  if (wild === "none") return undefined;
  if (wild !== "random") return wild;
  return WILD_RANKS[Math.floor(randomFrom(`wild ${seed}`)() * WILD_RANKS.length)];
}

/** @typedef {ReturnType<typeof openingRequest>} RoundRequest */

/**
 * @param {Room} room
 * @param {Deal} deal
 */
export function openingRequest(room, deal) {
  const { bidding, doubling, kickers, without, cap, stake } = room;
  /** @param {number} seat */
  const isShown = (seat) => room.shown === "all" || (room.shown === "you" && seat === YOU);
  return /** @satisfies {Api.DoudizhuRoomRequest} */ ({
    rules: { suits: true, bidding, doubling, wild: wildRank(room, deal), kickers, without, cap },
    stake,
    players: deal.hands.map((faces, seat) => ({
      faces,
      shown: isShown(seat) ? room.shownFactor : undefined,
    })),
    kitty_faces: deal.kitty,
    viewer: YOU,
    max_plays: 520,
    bids: /** @type {number[]} */ ([]),
    doubles: /** @type {number[]} */ ([]),
    plays: /** @type {Api.RoomPlayMade[]} */ ([]),
  });
}
