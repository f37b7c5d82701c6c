// How the two bots choose. Each looks at its own cards only.

/** @import { Caller } from "../api/caller.js" */
/** @import { DoudizhuHintRequest, DoudizhuRoundReply } from "../api/types.js" */

/**
 * @param {DoudizhuRoundReply} round
 * @param {number} seat
 * @returns {DoudizhuHintRequest}
 */
export function hintRequest(round, seat) {
  return {
    variant: "standard",
    strategy: "smart",
    hand: round.players[seat].cards ?? [],
    last_play: round.last_play && { cards: round.last_play.cards },
  };
}

/**
 * Bids more for twos and jokers, and for a hand that goes out in few plays.
 * @param {AbortSignal} signal
 * @param {Caller} caller
 * @param {DoudizhuRoundReply} round
 * @param {number} seat
 */
export async function botBid(signal, caller, round, seat) {
  const request = hintRequest(round, seat);
  const hint = await caller.ask(signal, "doudizhu/hint", request);
  const highCards = request.hand.filter((number) => number >= 15).length;
  const worth = highCards + 6 - (hint.plays_left ?? 0);
  return round.legal_bids.findLast((bid) => bid <= worth) ?? 0;
}

/**
 * @param {AbortSignal} signal
 * @param {Caller} caller
 * @param {DoudizhuRoundReply} round
 * @param {number} seat
 */
export async function botPlay(signal, caller, round, seat) {
  const { landlord, last_player: lastPlayer } = round;
  const partnerIsWinning = lastPlayer !== null && lastPlayer !== landlord && seat !== landlord;
  if (partnerIsWinning) return [];
  return (await caller.ask(signal, "doudizhu/hint", hintRequest(round, seat))).hint;
}
