// One deal as the table shows it: the request so far, the referee's reply, and who did what.
import { bidLabel, doubleLabel, moveWords, patternTitle } from "./words.js";

/** @import { RoundRequest } from "./room.js" */

/** @typedef {Omit<Api.DoudizhuBotMove, "win_chance">} Move The player's has the bot's form. */
/** @typedef {{seat: number, move: Move, isLead: boolean}} Turn */
/** @typedef {{label: string, play: Api.Play | null, number: number}} ShownMove */

export class Scene {
  /** @type {ShownMove[]} Each seat's last move, while it lies on the table. */
  moves = [];
  /** Each seat's double. */
  doubles = [1, 1, 1];

  /**
   * @param {RoundRequest} request
   * @param {Api.DoudizhuRoundReply} round
   * @param {number[]} totals Each seat's score over all deals.
   */
  constructor(request, round, totals) {
    this.request = request;
    this.round = round;
    this.totals = totals;
  }

  /** The wild rank, which is turned up only once there is a landlord. */
  get wild() {
    return this.round.landlord === null ? undefined : this.request.rules.wild;
  }

  /**
   * Adds a move to the request, and says it in words. `round` is then due to be replaced.
   * @param {Turn} turn
   */
  record({ seat, move, isLead }) {
    const { bid, double, play } = move;
    const { bids, doubles, plays } = this.request;
    const words = moveWords(this, seat, move);
    const number = bids.length + doubles.length + plays.length;
    if (bid !== null) {
      this.moves[seat] = { label: bidLabel(this, bid), play, number };
      bids.push(bid);
    } else if (double !== null) {
      this.moves[seat] = { label: doubleLabel(double), play, number };
      this.doubles[seat] = double;
      doubles.push(double);
    } else if (play) {
      // A lead clears the table of the last trick, or of the bids.
      if (isLead) this.moves = [];
      this.moves[seat] = { label: patternTitle(play.pattern), play, number };
      plays.push({ faces: play.faces ?? [], pattern: play.pattern, rank: play.rank });
    }
    return words;
  }
}
