/** @type {import("../page/classic.js").Classic} */
export const classic = {
  route: "doudizhu/hint",
  type: "text/plain",
  task:
    "The first line is a hand and the second is the play to beat, with 11 to 14 for jack to ace. " +
    "The reply is the smallest single, straight or bomb that beats it.",
  example: "[9, 3, 12, 6, 6, 13, 8, 2, 10, 6, 11, 14, 6, 4, 9]\n[5, 6, 7, 8, 9]",
};
