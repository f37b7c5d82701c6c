// Dou Dizhu against two bots. The game is its room, its deal and its moves; the referee says the
// rest, and /doudizhu/bot makes every move that the player does not.
import { button, element, find } from "../page/dom.js";
import { linkOfRules, rulesInLink } from "../page/settings.js";
import { latestOnly, pause } from "../page/tasks.js";
import { AutoPlay } from "./auto-play.js";
import { offerBidOrDouble } from "./bidding.js";
import { dealSequence } from "./deals.js";
import { ADVISER_LEVEL } from "./hints.js";
import { ROOM_SETTINGS, openRoomDialog } from "./room-dialog.js";
import { YOU, openingRequest } from "./room.js";
import { Scene } from "./scene.js";
import { scoreSheet } from "./score.js";
import { PlayTurn } from "./turn.js";
import { tableSlots } from "./view.js";
import { LABELS, roomWords, statusWords } from "./words.js";

/** @import { Deal } from "./deals.js" */
/** @import { Move, Turn } from "./scene.js" */

/** @typedef {{totals: number[], turns: Turn[]}} Kept The totals are from before this deal. */

class Game {
  #table;
  #caller;
  #nextDeal;
  #run = latestOnly();
  #room;
  #totals;
  #autoPlay = new AutoPlay();
  #summary = element("span", { class: "rules-summary" });
  /** @type {Deal | undefined} The deal on the table, until its first bid. */
  #freshDeal;

  /**
   * @param {Table} table
   * @param {Caller} caller
   */
  constructor(table, caller) {
    this.#table = table;
    this.#caller = caller;
    this.#nextDeal = dealSequence(table, caller);
    this.#room = rulesInLink(ROOM_SETTINGS, table);
    const kept = /** @type {Kept | undefined} */ (table.bookmark.kept);
    this.#totals = kept?.totals ?? [0, 0, 0];
    const newDeal = find(table.panel, ".new-deal", HTMLButtonElement);
    newDeal.addEventListener("click", () => this.start());
    const room = button({ "aria-haspopup": "dialog" }, () => this.#changeRoom(), LABELS.room);
    newDeal.after(room, this.#autoPlay.view, this.#summary);
    this.start(undefined, kept?.turns);
  }

  /**
   * @param {Deal} [deal] By default, the next.
   * @param {Turn[]} turns Those already taken.
   */
  start(deal, turns = []) {
    this.#summary.textContent = roomWords(this.#room);
    this.#freshDeal = deal;
    this.#run(async (signal) =>
      this.#playDeal(signal, deal ?? (await this.#nextDeal(signal)), turns),
    );
  }

  #changeRoom() {
    openRoomDialog(this.#table.panel, this.#room, (room) => {
      this.#room = room;
      this.start(this.#freshDeal);
    });
  }

  /**
   * @param {AbortSignal} signal
   * @param {Deal} deal
   * @param {Turn[]} turns
   */
  async #playDeal(signal, deal, turns) {
    const { bookmark } = this.#table;
    /** @type {Kept} */
    const kept = { totals: [...this.#totals], turns };
    this.#freshDeal = turns.length ? undefined : deal;
    bookmark.share(deal.seed, linkOfRules(ROOM_SETTINGS, this.#room));
    bookmark.keep(kept);
    const request = openingRequest(this.#room, deal);
    const referee = () => this.#caller.ask(signal, "doudizhu/round", request);
    const scene = new Scene(request, await referee(), this.#totals);

    let news = "";
    for (const taken of turns) news = scene.record(taken);
    if (turns.length) scene.round = await referee();
    while (scene.round.turn !== null) {
      const { turn } = scene.round;
      this.#table.say(statusWords(scene, news));
      const move = await (turn === YOU
        ? this.#yourMove(signal, scene)
        : this.#botMove(signal, scene, this.#room.level));
      this.#freshDeal = undefined;
      const taken = { seat: turn, move, isLead: scene.round.last_play === null };
      turns.push(taken);
      bookmark.keep(kept);
      news = scene.record(taken);
      scene.round = await referee();
    }
    scene.round.players.forEach(({ score }, seat) => (this.#totals[seat] += score ?? 0));
    this.#table.say(statusWords(scene, news));
    this.#table.draw({ ...tableSlots(scene), controls: [scoreSheet(scene, () => this.start())] });
  }

  /**
   * @param {AbortSignal} signal
   * @param {Scene} scene
   * @param {Api.BotLevel} level
   * @returns {Promise<Move>}
   */
  async #botMove(signal, scene, level) {
    this.#table.draw(tableSlots(scene));
    await pause(signal);
    const viewer = scene.round.turn;
    return this.#caller.ask(signal, "doudizhu/bot", { ...scene.request, viewer, level });
  }

  /**
   * @param {AbortSignal} signal
   * @param {Scene} scene
   * @returns {Promise<Move>}
   */
  #yourMove(signal, scene) {
    const [table, caller] = [this.#table, this.#caller];
    return this.#autoPlay.run(signal, (turn, isAutomatic) => {
      if (isAutomatic) return this.#botMove(turn, scene, ADVISER_LEVEL);
      table.draw(tableSlots(scene));
      return table.choice(turn, (choose) => {
        if (scene.round.phase === "play") new PlayTurn(turn, caller, scene, choose).drawOn(table);
        else offerBidOrDouble(turn, table, caller, scene, choose);
      });
    });
  }
}

/**
 * @param {Table} table
 * @param {Caller} caller
 */
export function startDoudizhu(table, caller) {
  new Game(table, caller);
}
