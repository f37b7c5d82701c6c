// Draws one seat: its name, and its cards with their double-dummy tricks.
import { cardFace, cardName, fanOfBacks, place } from "../cards/card.js";
import { SUITS } from "../cards/deck.js";
import { button, element } from "../page/dom.js";
import { toolbar } from "../page/toolbar.js";
import { counted } from "../page/words.js";
import { SEAT_NAMES } from "./words.js";

/** @import { BridgeRoundReply, BridgeSeat, BridgeSolveReply } from "../api/types.js" */
/** @typedef {{solution: BridgeSolveReply | null, play: (card: string) => void}} Offer */

/**
 * @param {string} card
 * @param {string[]} legalCards
 * @param {Offer} offer
 */
function cardButton(card, legalCards, { solution, play }) {
  /** @param {string | undefined} wanted */
  const tricksAfter = (wanted) => solution?.cards.find((entry) => entry.card === wanted)?.tricks;
  const tricks = tricksAfter(card);
  const badge = tricks === tricksAfter(solution?.best) ? "tricks best" : "tricks";
  return button(
    {
      class: "place",
      disabled: !legalCards.includes(card),
      "data-start": card === legalCards[0],
      "aria-label":
        tricks === undefined ? cardName(card) : `${cardName(card)}, ${counted(tricks, "trick")}`,
    },
    () => play(card),
    cardFace(card),
    tricks !== undefined && element("span", { class: badge }, String(tricks)),
  );
}

/**
 * For a hand that a file does not give: the player names the card, and the referee judges it.
 * @param {BridgeSeat} seat
 * @param {Offer} offer
 */
function cardForm(seat, { play }) {
  const label = `${SEAT_NAMES[seat]}'s card`;
  const input = element("input", {
    required: true,
    size: 4,
    placeholder: "SA",
    "aria-label": label,
    "data-start": true,
  });
  const form = element("form", { class: "actions" }, input, element("button", {}, "Play"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    play(input.value.trim());
  });
  return form;
}

/**
 * @param {BridgeRoundReply} round
 * @param {BridgeSeat} seat
 * @param {string[]} cards
 * @param {Offer | undefined} offer
 */
function knownHand(round, seat, cards, offer) {
  /** @param {string} card */
  const drawn = (card) =>
    offer ? cardButton(card, round.legal_cards ?? [], offer) : place(cardFace(card));
  // The side seats have height to spare and little width, so each suit takes a row.
  const rows = "EW".includes(seat)
    ? SUITS.map((suit) => cards.filter((card) => card[0] === suit))
    : [cards];
  const fans = rows.map((row) => element("div", { class: "fan" }, ...row.map(drawn)));
  const attributes = { class: "hand", "aria-label": `${SEAT_NAMES[seat]}'s hand` };
  return offer
    ? toolbar(attributes, fans)
    : element("div", { role: "group", ...attributes }, ...fans);
}

/**
 * @param {BridgeRoundReply} round
 * @param {BridgeSeat} seat
 * @param {string[] | undefined} cards
 * @param {Offer} [offer] Given when the player is to choose this seat's card.
 */
export function seatSlot(round, seat, cards, offer) {
  const role = seat === round.declarer ? "Declarer" : seat === round.dummy ? "Dummy" : null;
  const nameplate = element(
    "div",
    { class: "nameplate", "aria-current": round.turn === seat && "true" },
    element("b", {}, SEAT_NAMES[seat]),
    role
      ? element("span", { class: "tag" }, role)
      : element("span", {}, cards ? `${round.hcp[seat]} HCP` : "unknown"),
  );
  if (cards) return [nameplate, knownHand(round, seat, cards, offer)];
  return [nameplate, offer ? cardForm(seat, offer) : fanOfBacks(3)];
}
