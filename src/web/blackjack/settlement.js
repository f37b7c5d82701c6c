// The sheet that ends a round. The amounts are the referee's; this only finds words for them.
import { element } from "../page/dom.js";
import { signed } from "../page/words.js";
import { SIDE_BETS, SIDE_RESULTS } from "./words.js";

/** @typedef {[label: string, amount: number | null, reason?: string]} Line */

/**
 * @param {number} exact
 * @param {number} paid
 */
function rounding(exact, paid) {
  const [from, to] = [exact, paid].map((amount) => amount.toLocaleString("en"));
  return exact === paid ? "" : `: ${from} is rounded down to ${to}`;
}

/**
 * @param {Api.BlackjackHand} hand
 * @param {Api.BlackjackRoundRequest} request
 * @param {Api.BlackjackRoundReply} round
 */
function whyWon({ blackjack, bet, net, cards, total }, { rules = {}, actions = [] }, round) {
  if (actions.includes("even_money")) return "Even money pays 1:1, whatever the croupier has.";
  if (blackjack && rules.blackjack_pays) {
    const [won, staked] = rules.blackjack_pays.split(":").map(Number);
    return `Blackjack pays ${rules.blackjack_pays}${rounding((bet * won) / staked, net ?? 0)}.`;
  }
  if (cards.length === rules.charlie)
    return `A ${rules.charlie}-card Charlie beats all but a blackjack.`;
  if (total === 21 && cards.length === 2 && round.players[0].hands.length > 1)
    return "21 after a split is no blackjack, and pays 1:1.";
  return undefined;
}

/**
 * @param {Api.BlackjackHand} hand
 * @param {Api.BlackjackRoundRequest} request
 * @param {Api.BlackjackRoundReply} round
 */
function whyAgainstBlackjack(hand, { rules = {}, players: [{ bet }] }, round) {
  if (hand.blackjack) return undefined;
  if (hand.surrendered) return "Late surrender does not hold against a blackjack.";
  if (hand.bet > bet || round.players[0].hands.length > 1) {
    return rules.original_bets_only
      ? "Original bets only: a blackjack takes just the first bet."
      : "With no hole card, a blackjack takes doubles and splits too.";
  }
  if (hand.bust) return undefined;
  if (hand.cards.length === rules.charlie) return "A blackjack beats a Charlie.";
  return hand.total === 21 ? "A blackjack beats any other 21." : undefined;
}

/** @param {Api.BlackjackRoundReply} round */
function softSeventeen({ croupier: { cards, total, soft } }) {
  if (soft && total === 17) return "The croupier stands on a soft 17.";
  const points = cards.slice(0, -1).map(([, rank]) => (rank === "A" ? 1 : Number(rank) || 10));
  const hasDrawnOnIt = points.some((_, last) => {
    const held = points.slice(0, last + 1);
    return held.includes(1) && held.reduce((sum, each) => sum + each) === 7;
  });
  return hasDrawnOnIt ? "The croupier hits a soft 17." : undefined;
}

/**
 * Says why, where comparing the totals does not.
 * @param {Api.BlackjackHand} hand
 * @param {Api.BlackjackRoundRequest} request
 * @param {Api.BlackjackRoundReply} round
 */
function why(hand, request, round) {
  const { croupier } = round;
  if (hand.outcome === "win") return whyWon(hand, request, round) ?? softSeventeen(round);
  if (hand.outcome === "surrender") {
    const refund = croupier.blackjack
      ? "Early surrender returns half, even against a blackjack"
      : "Half the bet is returned";
    return `${refund}${rounding(hand.bet / 2, hand.bet + (hand.net ?? 0))}.`;
  }
  if (croupier.blackjack) return whyAgainstBlackjack(hand, request, round);
  if (hand.bust && croupier.bust) return "A bust hand loses, even if the croupier busts too.";
  if (hand.total === 21 && hand.cards.length === 2) return "21 after a split is no blackjack.";
  return hand.bust ? undefined : softSeventeen(round);
}

/**
 * @param {Api.BlackjackRoundRequest} request
 * @param {Api.BlackjackRoundReply} round
 * @returns {Line[]}
 */
function linesOf(request, round) {
  const [{ hands, insurance, net, side_bets }] = round.players;
  /** @type {Line[]} */
  const lines = hands.map((hand, index) => [
    `Hand ${index + 1}: ${hand.outcome}`,
    hand.net,
    why(hand, request, round),
  ]);
  for (const [name, title] of SIDE_BETS) {
    const side = side_bets?.[name];
    if (!side) continue;
    const odds = side.result && `${SIDE_RESULTS[side.result]} pays ${side.net / side.bet}:1.`;
    lines.push([title, side.net, odds ?? undefined]);
  }
  if (insurance) {
    const rest = lines.reduce((sum, [, amount]) => sum - (amount ?? 0), net ?? 0);
    const rounded = rounding(request.players[0].bet / 2, insurance);
    const reasons = [rounded && `It costs half the bet${rounded}.`, rest > 0 && "It pays 2:1."];
    lines.push(["Insurance", rest, reasons.filter(Boolean).join(" ")]);
  }
  return lines;
}

/** @param {Line} line */
function row([label, amount, reason]) {
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, label, Boolean(reason) && element("small", {}, reason)),
    element("td", {}, signed(amount ?? 0)),
  );
}

/**
 * @param {Api.BlackjackRoundRequest} request
 * @param {Api.BlackjackRoundReply} round
 * @param {number} total The player's net over all rounds.
 */
export function settlement(request, round, total) {
  return element(
    "table",
    { class: "sheet settlement" },
    element("caption", {}, "Settlement"),
    element("tbody", {}, ...linesOf(request, round).map(row)),
    element("tfoot", {}, row(["This round", round.players[0].net]), row(["All rounds", total])),
  );
}
