// One board with three robots. The player sits South, and as dummy declares in North's place.
// The sitting's own caller is unlisted, since its calls hold the hidden hands.
import { button, find } from "../page/dom.js";
import { pause } from "../page/tasks.js";
import { afterClaim, openClaim } from "./claim.js";
import { ordered, withCall, withCard } from "./moves.js";
import { keyed, moveSlots } from "./turn.js";
import { tableSlots } from "./view.js";
import { LABELS, NOTES, hintWords, seatedWords } from "./words.js";

/** @import { LevelMenu } from "./level.js" */
/** @import { Sitting } from "./sitting.js" */
/** @import { Help, Move } from "./turn.js" */

/**
 * The board without the hands that the player may not see.
 * @param {Sitting} sitting
 */
function asSeen({ board, dealt, round: { dummy } }) {
  const open = board.play?.length && dummy ? (dummy === "S" ? "N" : dummy) : "S";
  return { ...board, pbn: undefined, hands: { S: dealt.S, [open]: dealt[open] } };
}

/**
 * @param {Sitting} sitting
 * @param {LevelMenu} menu
 */
async function robotMove(sitting, menu) {
  const { signal, table, caller, source, board, round } = sitting;
  // The bidding box keeps its place, disabled.
  if (round.phase === "auction") table.draw(moveSlots(sitting, [], () => {}, { options: {} }));
  const [{ call, card, meaning }] = await Promise.all([
    caller.ask(signal, "bridge/bot", { ...board, level: menu.level }),
    // A finished trick stays for longer, since the next lead clears it.
    pause(signal, round.tricks.findLast(({ cards }) => cards.length)?.winner ? 2 : 1),
  ]);
  if (!call) return withCard(board, card ?? "");
  source.meanings?.splice(round.auction.length, Infinity, meaning);
  return withCall(board, call);
}

/**
 * @param {Sitting} sitting
 * @param {Caller} listed
 * @param {Api.BridgeRoundRequest[]} history The board before each of the player's moves.
 */
async function yourMove(sitting, listed, history) {
  const { signal, table, caller, source, board, round } = sitting;
  /** @type {Help} */
  const help = {};
  if (round.phase === "auction") {
    const { dealer, vulnerable, auction } = round;
    const { options } = await caller.ask(signal, "bridge/explain", { dealer, vulnerable, auction });
    help.options = Object.fromEntries(options.map(({ call, meaning }) => [call, meaning]));
  }
  let canClaim = !help.options;
  for (;;) {
    /** @type {Move | "hint" | "undo" | number} A number is a claim. */
    const choice = await table.choice(signal, (choose) => {
      const buttons = [
        button({ disabled: Boolean(help.hint) }, () => choose("hint"), LABELS.hint),
        canClaim && button({}, () => openClaim(sitting, choose), LABELS.claim),
        history.length > 0 && keyed("undo", LABELS.undo, () => choose("undo")),
      ];
      table.draw(moveSlots(sitting, buttons, choose, help));
    });
    if (choice === "undo") return history.pop() ?? board;
    if (choice === "hint") {
      const reply = await listed.ask(signal, "bridge/bot", { ...asSeen(sitting), level: "strong" });
      help.hint = reply.call ?? reply.card;
      table.say(hintWords(reply));
    } else if (typeof choice === "number") {
      table.draw(tableSlots(sitting));
      table.say(NOTES.checkingClaim);
      const claimed = await afterClaim(sitting, choice);
      if (claimed) return claimed;
      // One claim per turn, or the refusals would tell how the cards lie.
      canClaim = false;
      table.say(NOTES.refusedClaim);
    } else {
      const call = choice.board.auction?.[round.auction.length];
      if (call)
        source.meanings?.splice(round.auction.length, Infinity, help.options?.[call] ?? null);
      history.push(board);
      return choice.board;
    }
  }
}

/**
 * Plays to the end, and keeps the moves and the calls' meanings in the source.
 * @param {Sitting} sitting
 * @param {Caller} listed
 * @param {LevelMenu} menu
 */
export async function playRobots(sitting, listed, menu) {
  const { signal, table, source } = sitting;
  /** @type {Api.BridgeRoundRequest[]} */
  const history = [];
  source.meanings ??= [];
  find(table.panel, ".bridge", HTMLElement).classList.add("seated");
  for (;;) {
    const round = await listed.ask(signal, "bridge/round", ordered(asSeen(sitting)));
    sitting.round = round;
    table.draw({ ...tableSlots(sitting), par: [], steps: [], recording: [] });
    // The last trick too gets its time on the table.
    if (!round.turn) return pause(signal, 2);
    const isYours = round.actor === "S" || (round.actor === "N" && round.declarer === "N");
    table.say(seatedWords(round, isYours));
    const move = isYours ? yourMove(sitting, listed, history) : robotMove(sitting, menu);
    source.board = sitting.board = await move;
    source.line = undefined;
    table.bookmark.keep(source);
  }
}
