/** @type {import("../page/classic.js").Classic} */
export const classic = {
  route: "bridge/sort",
  type: "text/plain",
  task: "The first line is the dealer, and the next two are the deck. The reply draws the four hands, sorted.",
  example: `W
D6H2S7CQH3CKC2D8D3HKD5CTSAH7S9H8DKS5DJCADTH6S6S4HQHA
C9HJD7SJC3SQH5D4H9S2S3C7C4D2S8HTSKDQC8STC6C5H4DACJD9
#`,
};
