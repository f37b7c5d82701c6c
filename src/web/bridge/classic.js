import { tr } from "../page/language.js";

/** @type {import("../page/classic.js").Classic} */
export const classic = {
  route: "bridge/sort",
  type: "text/plain",
  task: tr(
    "Write the dealer (N, E, S or W), then the 52 cards, suit first (DT is the ten of diamonds), and # to end.",
    "第一行是发牌人（N、E、S、W），接着是 52 张牌，花色在前（DT 即方块 10），以 # 结束。",
  ),
  example: `W
D6H2S7CQH3CKC2D8D3HKD5CTSAH7S9H8DKS5DJCADTH6S6S4HQHA
C9HJD7SJC3SQH5D4H9S2S3C7C4D2S8HTSKDQC8STC6C5H4DACJD9
#`,
  meaning: (reply) =>
    reply.trim()
      ? tr("The four hands, sorted by suit and rank.", "四家的手牌，已按花色和点数排好。")
      : tr("There is no deal before the #.", "# 之前没有牌。"),
};
