// The blackjack table's names for what the API sends.
import { rankName } from "../cards/card.js";

export const SIDE_BETS = /** @type {const} */ ([
  ["perfect_pairs", "Perfect Pairs"],
  ["twenty_one_plus_three", "21+3"],
]);

/** @type {Record<string, string>} */
export const SIDE_RESULTS = {
  perfect: "Perfect pair",
  colored: "Coloured pair",
  mixed: "Mixed pair",
  suited_trips: "Suited trips",
  straight_flush: "Straight flush",
  trips: "Trips",
  straight: "Straight",
  flush: "Flush",
};

/** @param {string} action */
export function actionWords(action) {
  return action.replace("_", " ");
}

/** @param {Api.BlackjackHand | Api.BlackjackCroupier} holding */
export function totalWords({ total, soft, blackjack, bust }) {
  if (blackjack) return "blackjack";
  if (bust) return `${total}, bust`;
  return soft ? `soft ${total}` : String(total);
}

/** @param {Api.BlackjackRoundReply} round */
function question({ phase, legal_actions }) {
  if (phase === "surrender") return "Surrender early?";
  if (phase !== "insurance") return "Your move.";
  return legal_actions.includes("even_money") ? "Even money?" : "Insurance?";
}

/** @param {Api.BlackjackRoundReply} round */
export function statusWords(round) {
  const { turn, croupier } = round;
  const [{ hands, net }] = round.players;
  if (turn === null) {
    const amount = Math.abs(net ?? 0).toLocaleString("en");
    const result = net ? `You ${net > 0 ? "win" : "lose"} ${amount}` : "You break even";
    return `You have ${hands.map(totalWords).join(" and ")}; the croupier has ${totalWords(croupier)}. ${result}.`;
  }
  const holder = hands.length > 1 ? `Hand ${turn.hand + 1} has` : "You have";
  const position = `${holder} ${totalWords(hands[turn.hand])} against the croupier's ${rankName(croupier.cards[0])}.`;
  return `${position} ${question(round)}`;
}
