// Draws the blackjack table from a reply.
import { cardBack, cardFace, fanOfBacks, place, rankName } from "../cards/card.js";
import { button, element } from "../page/dom.js";
import { toolbar } from "../page/toolbar.js";
import { capitalised, signed } from "../page/words.js";

/** @import { BlackjackAction, BlackjackCroupier, BlackjackHand } from "../api/types.js" */
/** @import { BlackjackRoundReply } from "../api/types.js" */

/** @param {BlackjackHand | BlackjackCroupier} holding */
function totalWords({ total, soft, blackjack, bust }) {
  if (blackjack) return "blackjack";
  if (bust) return `${total}, bust`;
  return soft ? `soft ${total}` : String(total);
}

/**
 * @param {BlackjackHand | BlackjackCroupier} holding
 * @param {string} owner Tells these cards from others, for sliding the new ones in.
 */
function places({ cards }, owner) {
  return cards.map((card, index) =>
    place(cardFace(card), { "data-arrival": `${owner} ${index} ${card}` }),
  );
}

/**
 * @param {BlackjackRoundReply} round
 * @param {boolean} [holeCard] Whether the house deals one. The reply hides it until the end.
 */
export function tableSlots({ croupier, players, turn }, holeCard) {
  const hands = players[0].hands.map((hand, index) =>
    element(
      "div",
      { class: "spot", role: "group", "aria-label": `Hand ${index + 1}` },
      element("div", { class: "fan" }, ...places(hand, `hand ${index}`)),
      element(
        "div",
        { class: "nameplate", "aria-current": turn?.hand === index && "true" },
        element("b", {}, capitalised(totalWords(hand))),
        element("span", {}, `bet ${hand.bet.toLocaleString("en")}`),
        hand.outcome &&
          element("span", { class: `tag ${hand.outcome}` }, capitalised(hand.outcome)),
      ),
    ),
  );
  return {
    croupier: [
      element(
        "div",
        { class: "nameplate" },
        element("b", {}, "Croupier"),
        element("span", {}, totalWords(croupier)),
      ),
      element(
        "div",
        { class: "fan" },
        ...places(croupier, "croupier"),
        turn && holeCard && place(cardBack()),
      ),
    ],
    hands,
  };
}

export function emptyTableSlots() {
  return {
    croupier: [element("div", { class: "nameplate" }, element("b", {}, "Croupier")), fanOfBacks(2)],
    hands: [element("div", { class: "betting-circle" }, "Place your bet")],
  };
}

/** @param {BlackjackRoundReply} round */
export function statusWords({ phase, turn, players: [{ hands, net }], croupier }) {
  if (turn === null) {
    const amount = Math.abs(net ?? 0).toLocaleString("en");
    const result = net ? `You ${net > 0 ? "win" : "lose"} ${amount}` : "You break even";
    return `You have ${hands.map(totalWords).join(" and ")}; the croupier has ${totalWords(croupier)}. ${result}.`;
  }
  const holder = hands.length > 1 ? `Hand ${turn.hand + 1} has` : "You have";
  const position = `${holder} ${totalWords(hands[turn.hand])} against the croupier's ${rankName(croupier.cards[0])}.`;
  return `${position} ${phase === "insurance" ? "Insurance?" : "Your move."}`;
}

/**
 * @param {BlackjackAction[]} actions
 * @param {(action: BlackjackAction) => void} choose
 */
export function actionButtons(actions, choose) {
  const buttons = actions.map((action, index) =>
    button(
      { "data-key": action, "data-start": index === 0 },
      () => choose(action),
      capitalised(action),
    ),
  );
  return toolbar({ class: "actions", "aria-label": "Your move" }, buttons);
}

/**
 * @param {BlackjackRoundReply} round
 * @param {number} total The player's net over all rounds.
 */
export function settlement({ players: [{ hands, insurance, net }] }, total) {
  const fromHands = hands.reduce((sum, hand) => sum + (hand.net ?? 0), 0);
  /**
   * @param {string} label
   * @param {number | null} amount
   */
  const row = (label, amount) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, label),
      element("td", {}, signed(amount ?? 0)),
    );
  return element(
    "table",
    { class: "sheet settlement" },
    element("caption", {}, "Settlement"),
    element(
      "tbody",
      {},
      ...hands.map((hand, index) => row(`Hand ${index + 1}: ${hand.outcome}`, hand.net)),
      insurance > 0 && row("Insurance", (net ?? 0) - fromHands),
    ),
    element("tfoot", {}, row("This round", net), row("All rounds", total)),
  );
}
