// Draws the bridge table from a reply.
import { cardFace } from "../cards/card.js";
import { button, element } from "../page/dom.js";
import { capitalised, signed } from "../page/words.js";
import { auctionSheet } from "./auction.js";
import { seatSlot } from "./hand.js";
import { SEATS, SEAT_NAMES, printed, resultWords } from "./words.js";

/** @import { BridgeRoundReply, BridgeHands } from "../api/types.js" */
/** @import { Child } from "../page/dom.js" */

/**
 * @param {string} term
 * @param {Child[]} description
 */
function fact(term, ...description) {
  return element("div", {}, element("dt", {}, term), element("dd", {}, ...description));
}

/**
 * @param {BridgeRoundReply} round
 * @param {number | undefined} board
 */
function boardSheet({ dealer, vulnerable, contract, declarer, won }, board) {
  return element(
    "dl",
    { class: "sheet facts" },
    board !== undefined && fact("Board", String(board)),
    fact("Dealer", SEAT_NAMES[dealer]),
    fact("Vulnerable", capitalised(vulnerable)),
    contract && declarer && fact("Contract", ...printed(contract), ` by ${declarer}`),
    declarer && fact("Tricks", `NS ${won.NS} · EW ${won.EW}`),
  );
}

/**
 * A finished trick stays on the table until the next lead.
 * @param {BridgeRoundReply} round
 */
function trickOnTable({ tricks }) {
  const trick = tricks.findLast(({ cards }) => cards.length > 0);
  const cards = trick?.cards.map((card, index) => {
    const seat = SEATS[(SEATS.indexOf(trick.leader) + index) % SEATS.length];
    const attributes = {
      "data-seat": seat,
      "data-arrival": card,
      class: seat === trick.winner && "winner",
    };
    return element("span", attributes, cardFace(card));
  });
  return element("div", { class: "trick", role: "group", "aria-label": "Trick" }, ...(cards ?? []));
}

/**
 * @param {BridgeRoundReply} round
 * @param {() => void} dealAgain
 */
export function scoreSheet({ contract, declarer, result, score }, dealAgain) {
  const outcome =
    contract && declarer && result !== null
      ? [...printed(contract), ` by ${SEAT_NAMES[declarer]}, ${resultWords(result)}`]
      : ["Passed out"];
  return element(
    "div",
    { class: "sheet score", role: "group", "aria-label": "Score" },
    element("p", {}, ...outcome),
    element(
      "dl",
      {},
      fact("North–South", signed(score?.NS ?? 0)),
      fact("East–West", signed(score?.EW ?? 0)),
    ),
    button({ class: "primary", "data-start": true }, dealAgain, "Next deal"),
  );
}

/**
 * @param {BridgeRoundReply} round
 * @param {number | undefined} board
 * @param {BridgeHands} dealt Shown again at the end, for the post-mortem.
 * @returns {Record<string, Child[]>}
 */
export function tableSlots(round, board, dealt) {
  const hands = round.phase === "done" ? dealt : round.hands;
  return {
    ...Object.fromEntries(SEATS.map((seat) => [seat, seatSlot(round, seat, hands[seat])])),
    board: [boardSheet(round, board)],
    auction: [auctionSheet(round)],
    centre: [trickOnTable(round)],
    controls: [],
  };
}
