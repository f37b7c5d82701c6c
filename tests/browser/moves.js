// Whole stretches of each game, played through the page's controls.
import { buttonNamed, press, yourTurn } from "./playground.js";

/** Makes the first hint's move at each turn, until the deal is scored. */
export async function finishDoudizhu(panel) {
  while (await yourTurn(panel)) {
    await buttonNamed(panel, "Hint").click();
    await panel.locator(".actions .primary:enabled").click();
  }
}

/** Sets a dialog's fields, by their labels, and waits for the table to use them. */
async function applySettings(panel, opener, settings) {
  await press(panel, opener);
  const dialog = panel.getByRole("dialog");
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value === "boolean") await dialog.getByRole("checkbox", { name }).setChecked(value);
    else if (typeof value === "number") await dialog.getByLabel(name).fill(String(value));
    else await dialog.getByRole("combobox", { name }).selectOption({ label: value });
  }
  await press(panel, "Apply");
}

export const setRoom = (panel, settings) => applySettings(panel, "Room", settings);
export const setHouseRules = (panel, settings) => applySettings(panel, "House rules", settings);

/** The options for a visit to a blackjack table whose shoe has these cards moved to its top. */
export function stackedShoe(cards) {
  const stack = async (call) => {
    const { deck } = await (await call.fetch()).json();
    const top = cards.split(" ").flatMap((card) => deck.splice(deck.indexOf(card), 1));
    await call.fulfill({ json: { deck: [...top, ...deck] } });
  };
  return { game: "blackjack", deal: "1", prepare: (page) => page.route("**/blackjack/deal", stack) };
}

export async function selectCards(panel, ...names) {
  for (const name of names) await buttonNamed(panel, name).click();
}

/**
 * Answers the page's next questions to the Dou Dizhu bot with these moves, and later ones never.
 * The real bot's choices change with its training, so a test that needs a position scripts it.
 */
export function scriptBot(page, ...replies) {
  return page.route("**/doudizhu/bot", async (call) => {
    const reply = replies.shift();
    if (reply) await call.fulfill({ json: { bid: null, double: null, play: null, ...reply } });
  });
}

export const BOT_PASS = {
  play: { cards: [], faces: [], pattern: "pass", rank: null, length: null },
};

/** In deal 1, you lead two threes as the landlord, and must then beat two eights. */
export async function faceTwoEights(page, panel) {
  const eights = { cards: [8, 8], faces: ["C8", "S8"], pattern: "pair", rank: 8, length: 1 };
  await scriptBot(page, { play: eights }, BOT_PASS);
  await selectCards(panel, "3 of clubs", "3 of diamonds");
  await press(panel, "Play");
}

/** In deal 1 with wild queens, the landlord's cards that are a straight from 3 or from 4. */
export const TWO_WAY_STRAIGHT = [
  "4 of diamonds",
  "5 of clubs",
  "6 of hearts",
  "7 of hearts",
  "queen of spades wild",
];

/** The dealer declares this contract. */
export function openAndPassOut(panel, bid) {
  return press(panel, bid, "Pass", "Pass", "Pass");
}

export const playableCards = (panel) => panel.locator(".hand button:enabled");

/** Plays the first legal card at each turn, and gives the number of turns. */
export async function finishBridge(panel) {
  let turns = 0;
  for (; await yourTurn(panel); turns++) await playableCards(panel).first().press("Enter");
  return turns;
}
