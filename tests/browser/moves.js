// Whole stretches of each game, played through the page's controls.
import { buttonNamed, press, yourTurn } from "./playground.js";

/** Plays the first hint, or passes, until the deal is scored. */
export async function finishDoudizhu(panel) {
  while (await yourTurn(panel)) {
    if (await buttonNamed(panel, "Hint").isEnabled()) await press(panel, "Hint", "Play");
    else await press(panel, "Pass");
  }
}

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
