// The dialog in which the player sets up the room.
import { button, element } from "../page/dom.js";
import { WILD_RANKS } from "./room.js";
import { CHOICES, LABELS, SETTINGS, patternTitle, rankSign } from "./words.js";

/** @import { Attributes } from "../page/dom.js" */
/** @import { Room } from "./room.js" */

/** @type {Room["without"]} */
const OPTIONAL_PATTERNS = [
  "trio_single",
  "trio_pair",
  "plane_singles",
  "plane_pairs",
  "four_singles",
  "four_pairs",
];

/**
 * @param {keyof typeof SETTINGS} name
 * @param {HTMLElement} control
 */
function field(name, control) {
  return element("label", {}, element("span", {}, SETTINGS[name]), control);
}

/**
 * @param {Room} room
 * @param {keyof typeof CHOICES} name
 * @param {[number, string][]} more Options that follow the named ones.
 */
function menu(room, name, more = []) {
  const options = [...Object.entries(CHOICES[name]), ...more].map(([value, text]) =>
    element("option", { value, selected: value === room[name] }, text),
  );
  return field(name, element("select", { name }, ...options));
}

/**
 * @param {Room} room
 * @param {"stake" | "cap" | "shownFactor"} name
 * @param {Attributes} limits
 */
function amount(room, name, limits) {
  return field(name, element("input", { type: "number", name, value: room[name], ...limits }));
}

/** @param {Room} room */
function fields(room) {
  /** @type {[number, string][]} */
  const ranks = WILD_RANKS.map((rank) => [rank, rankSign(rank)]);
  const patterns = OPTIONAL_PATTERNS.map((value) => {
    const checked = room.without.includes(value);
    const box = element("input", { type: "checkbox", name: "without", value, checked });
    return element("label", {}, box, patternTitle(value));
  });
  return [
    menu(room, "level"),
    menu(room, "wild", ranks),
    menu(room, "bidding"),
    menu(room, "doubling"),
    amount(room, "stake", { min: 1, max: 1e6, required: true }),
    amount(room, "cap", { min: 1, max: 1e12, placeholder: LABELS.noCap }),
    menu(room, "shown"),
    amount(room, "shownFactor", { min: 2, max: 10, required: true }),
    menu(room, "kickers"),
    element("fieldset", {}, element("legend", {}, SETTINGS.without), ...patterns),
  ];
}

/** @param {HTMLFormElement} form */
function roomIn(form) {
  const data = new FormData(form);
  return /** @type {Room} */ ({
    ...Object.fromEntries(data),
    wild: Number(data.get("wild")) || data.get("wild"),
    without: data.getAll("without"),
    stake: Number(data.get("stake")),
    cap: Number(data.get("cap")) || undefined,
    shownFactor: Number(data.get("shownFactor")),
  });
}

/**
 * @param {HTMLElement} parent
 * @param {Room} room
 * @param {(room: Room) => void} apply Not called if the player cancels.
 */
export function openRoomDialog(parent, room, apply) {
  const dialog = element("dialog", { class: "room", "aria-label": LABELS.room });
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", {}, LABELS.room),
    ...fields(room),
    element(
      "footer",
      {},
      element("small", {}, LABELS.roomNote),
      button({}, () => dialog.close(), LABELS.cancel),
      element("button", { class: "primary" }, LABELS.apply),
    ),
  );
  form.addEventListener("submit", () => apply(roomIn(form)));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.append(form);
  parent.append(dialog);
  dialog.showModal();
}
