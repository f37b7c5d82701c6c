// The bidding box, and the record of the calls.
import { button, element } from "../page/dom.js";
import { toolbar } from "../page/toolbar.js";
import { capitalised } from "../page/words.js";
import { LABELS, SEATS, STRAINS, WORDS, printed, spoken } from "./words.js";

/** @import { BridgeRecord, BridgeRoundReply } from "../api/types.js" */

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
  const attributes = { class: "bidding-box", "aria-label": LABELS.biddingBox };
  return toolbar(attributes, buttons, STRAINS.length);
}

/**
 * @param {BridgeRoundReply} round
 * @param {BridgeRecord["alerts"]} alerts
 */
export function auctionSheet({ dealer, auction, phase }, alerts = []) {
  /** @param {number} place */
  const isAlerted = (place) => alerts.some(({ index }) => index === place);
  const cells = [
    ...SEATS.slice(0, SEATS.indexOf(dealer)).map(() => element("td")),
    ...auction.map((call, place) =>
      element("td", { class: isAlerted(place) && "alerted" }, ...printed(call)),
    ),
    ...(phase === "auction" ? [element("td", {}, "?")] : []),
  ];
  const rows = [];
  while (cells.length > 0) rows.push(element("tr", {}, ...cells.splice(0, SEATS.length)));
  const notes = alerts.map(({ index, text }) =>
    element("p", {}, ...printed(auction[index]), WORDS.alert(text)),
  );
  const list = element("div", {}, ...notes);
  const foot = element("td", { class: "alerts", colspan: SEATS.length }, list);
  return element(
    "table",
    { class: "sheet grid" },
    element("caption", {}, LABELS.auction),
    element(
      "thead",
      {},
      element("tr", {}, ...SEATS.map((seat) => element("th", { scope: "col" }, seat))),
    ),
    element("tbody", {}, ...rows),
    notes.length > 0 && element("tfoot", {}, element("tr", {}, foot)),
  );
}
