/** @type {import("../page/classic.js").Classic} */
export const classic = {
  route: "blackjack/winners",
  type: "application/json",
  task: "Three players have finished their hands. The croupier draws from the deck, and the reply says who wins.",
  example: `{
  "player1": ["K", "9"],
  "player2": ["A", "4", "3"],
  "player3": ["Q", "5", "8"],
  "croupier": ["6", "8"],
  "deck": ["4", "J", "7"]
}`,
};
