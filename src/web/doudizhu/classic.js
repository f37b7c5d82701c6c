import { tr } from "../page/language.js";
import { rankTitle } from "./words.js";

/** @type {import("../page/classic.js").Classic} */
export const classic = {
  route: "doudizhu/hint",
  type: "text/plain",
  task: tr(
    "The first line is a hand and the second is the play to beat, or [] to lead. 11 to 14 are jack " +
      "to ace, and the two is 2 or 15. The reply is the smallest single, straight or bomb that " +
      "beats it. The standard game has every pattern, and the jokers, 16 and 17.",
    "第一行是手牌，第二行是上家出的牌，首出写 []。11 到 14 表示 J、Q、K、A，2 也可写作 15。" +
      "响应是能压过上家的最小单张、顺子或炸弹。标准玩法支持全部牌型，16、17 是小王、大王。",
  ),
  example: "[9, 3, 12, 6, 6, 13, 8, 2, 10, 6, 11, 14, 6, 4, 9]\n[5, 6, 7, 8, 9]",
  option: { label: tr("Standard game", "标准玩法"), query: "?variant=standard" },

  meaning(reply) {
    const ranks = (/\[.*?\]/.exec(reply)?.[0].match(/\d+/g) ?? []).map(Number);
    if (ranks.length === 0)
      return tr("Nothing in the hand beats that: pass.", "要不起，只能不出。");
    const cards = ranks.map(rankTitle).join(tr(", ", " "));
    const note = ranks.includes(15)
      ? tr(" The reply writes the two as 15.", "响应中的 15 就是 2。")
      : "";
    return tr(`Play ${cards}.`, `出 ${cards}。`) + note;
  },

  advice({ code, detail, line }) {
    if (detail.includes("?variant=standard")) {
      return tr(
        "The classic game has only singles, straights and bombs, and no jokers. Switch on “Standard game”.",
        "经典题目只有单张、顺子和炸弹，也没有大小王。请打开“标准玩法”。",
      );
    }
    return (
      line !== undefined &&
      (code === "missing_field" || code === "invalid_value") &&
      tr(
        "Write two lines: the hand, and then the play to beat, or [] to lead.",
        "请写两行：第一行是手牌，第二行是上家出的牌，首出写 []。",
      )
    );
  },
};
