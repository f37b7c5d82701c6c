// The bidding box, and the record of the calls.
import { button, element } from "../page/dom.js";
import { toolbar } from "../page/toolbar.js";
import { capitalised } from "../page/words.js";
import { SEATS, STRAINS, printed, spoken } from "./words.js";

/** @import { BridgeRoundReply } from "../api/types.js" */

const CALLS = [
  "Pass",
  "X",
  "XX",
  ...[..."1234567"].flatMap((level) => STRAINS.map((strain) => level + strain)),
];

/**
 * @param {string[]} legalCalls
 * @param {(call: string) => void} choose
 */
export function biddingBox(legalCalls, choose) {
  const buttons = CALLS.map((call) =>
    button(
      {
        "data-key": call,
        "data-start": call === "Pass",
        "aria-label": capitalised(spoken(call)),
        disabled: !legalCalls.includes(call),
      },
      () => choose(call),
      ...printed(call),
    ),
  );
  return toolbar({ class: "bidding-box", "aria-label": "Bidding box" }, buttons, STRAINS.length);
}

/** @param {BridgeRoundReply} round */
export function auctionSheet({ dealer, auction, phase }) {
  const calls = [
    ...Array(SEATS.indexOf(dealer)).fill(""),
    ...auction,
    ...(phase === "auction" ? ["?"] : []),
  ];
  const rows = [];
  while (calls.length > 0) {
    const cells = calls.splice(0, SEATS.length).map((call) => element("td", {}, ...printed(call)));
    rows.push(element("tr", {}, ...cells));
  }
  return element(
    "table",
    { class: "sheet grid" },
    element("caption", {}, "Auction"),
    element(
      "thead",
      {},
      element("tr", {}, ...SEATS.map((seat) => element("th", { scope: "col" }, seat))),
    ),
    element("tbody", {}, ...rows),
  );
}
