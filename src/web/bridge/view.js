// Draws the bridge table from a reply.
import { cardFace } from "../cards/card.js";
import { button, element } from "../page/dom.js";
import { capitalised, signed } from "../page/words.js";
import { auctionSheet } from "./auction.js";
import { seatSlot } from "./hand.js";
import { LABELS, SEATS, SEAT_NAMES, WORDS, printed, resultWords, seatAfter } from "./words.js";

/** @import { Analysis } from "./board.js" */
/** @import { Sitting } from "./sitting.js" */
/** @typedef {Sitting & Partial<Analysis>} View */

/**
 * @param {string} term
 * @param {Child[]} description
 */
function fact(term, ...description) {
  return element("div", {}, element("dt", {}, term), element("dd", {}, ...description));
}

/**
 * @param {Api.BridgeRoundReply} round
 * @param {number | undefined} board
 */
function boardSheet({ dealer, vulnerable, contract, declarer, won }, board) {
  return element(
    "dl",
    { class: "sheet facts" },
    board !== undefined && fact(LABELS.board, String(board)),
    fact(LABELS.dealer, SEAT_NAMES[dealer]),
    fact(LABELS.vulnerable, capitalised(vulnerable)),
    contract && declarer && fact(LABELS.contract, ...printed(contract), WORDS.by(declarer)),
    declarer && fact(LABELS.tricks, `NS ${won.NS} · EW ${won.EW}`),
  );
}

/**
 * A finished trick stays on the table until the next lead.
 * @param {View} view
 */
function trickOnTable({ round: { tricks }, board, recording }) {
  const shared = recording?.placeOf(board).step ?? 0;
  const trick = tricks.findLast(({ cards }) => cards.length > 0);
  const cards = trick?.cards.map((card, index) => {
    const seat = seatAfter(trick.leader, index);
    const step = tricks.indexOf(trick) * SEATS.length + index + 1;
    const cost = recording && step <= shared ? recording.costOf(step) : 0;
    const attributes = {
      "data-seat": seat,
      "data-arrival": card,
      class: seat === trick.winner && "winner",
    };
    const mark = cost > 0 && element("span", { class: "cost" }, signed(-cost));
    return element("span", attributes, cardFace(card), mark);
  });
  return element(
    "div",
    { class: "trick", role: "group", "aria-label": LABELS.trick },
    ...(cards ?? []),
  );
}

/** @param {View} view */
export function scoreSheet({
  round: { contract, declarer, result, score },
  source: { next },
  par,
}) {
  const outcome =
    contract && declarer && result !== null
      ? [...printed(contract), ` by ${SEAT_NAMES[declarer]}, ${resultWords(result)}`]
      : [LABELS.passedOut];
  return element(
    "div",
    { class: "sheet score", role: "group", "aria-label": LABELS.score },
    element("p", {}, ...outcome),
    element(
      "dl",
      {},
      fact(LABELS.northSouth, signed(score?.NS ?? 0)),
      fact(LABELS.eastWest, signed(score?.EW ?? 0)),
    ),
    par !== undefined && element("span", {}, WORDS.besidePar((score?.NS ?? 0) - par)),
    button({ class: "primary", "data-start": true }, next.go, next.label),
  );
}

/**
 * @param {View} view
 * @returns {Record<string, Child[]>}
 */
export function tableSlots(view) {
  return {
    ...Object.fromEntries(SEATS.map((seat) => [seat, seatSlot(view, seat)])),
    board: [boardSheet(view.round, view.board.board ?? undefined)],
    auction: [auctionSheet(view)],
    centre: [trickOnTable(view)],
    controls: [],
  };
}
