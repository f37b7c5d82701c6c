import { tr } from "../page/language.js";

/** @type {import("../page/classic.js").Classic} */
export const classic = {
  route: "blackjack/winners",
  type: "application/json",
  task: tr(
    "Three players have finished their hands. The croupier draws from the deck, and the reply says who wins.",
    "三位玩家都已停牌。庄家（croupier）从牌堆（deck）补牌，响应给出赢家。",
  ),
  example: `{
  "player1": ["K", "9"],
  "player2": ["A", "4", "3"],
  "player3": ["Q", "5", "8"],
  "croupier": ["6", "8"],
  "deck": ["4", "J", "7"]
}`,
  meaning(reply) {
    const winners = (reply.match(/(?<="Player )\d/g) ?? []).join(tr(" and player ", "、"));
    if (!winners) return tr("Nobody beats the croupier.", "没有人赢过庄家。");
    return tr(`The croupier loses to player ${winners}.`, `玩家 ${winners} 获胜。`);
  },
};
