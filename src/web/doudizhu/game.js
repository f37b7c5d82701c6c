// Dou Dizhu against two bots. The game is its room, its deal and its moves; the referee says the
// rest, and /doudizhu/bot makes every move that the player does not.
import { button, element, find } from "../page/dom.js";
import { latestOnly, pause } from "../page/tasks.js";
import { AutoPlay } from "./auto-play.js";
import { offerBidOrDouble } from "./bidding.js";
import { dealSequence } from "./deals.js";
import { ADVISER_LEVEL } from "./hints.js";
import { openRoomDialog } from "./room-dialog.js";
import { PLAIN_ROOM, YOU, openingRequest } from "./room.js";
import { Scene } from "./scene.js";
import { scoreSheet } from "./score.js";
import { PlayTurn } from "./turn.js";
import { tableSlots } from "./view.js";
import { LABELS, roomWords, statusWords } from "./words.js";

/** @import { Caller } from "../api/caller.js" */
/** @import { BotLevel } from "../api/types.js" */
/** @import { Table } from "../page/table.js" */
/** @import { Deal } from "./deals.js" */
/** @import { Move } from "./scene.js" */

class Game {
  #table;
  #caller;
  #nextDeal;
  #run = latestOnly();
  #room = PLAIN_ROOM;
  #totals = [0, 0, 0];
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
    const newDeal = find(table.panel, ".new-deal", HTMLButtonElement);
    newDeal.addEventListener("click", () => this.start());
    const room = button({ "aria-haspopup": "dialog" }, () => this.#changeRoom(), LABELS.room);
    newDeal.after(room, this.#autoPlay.view, this.#summary);
  }

  /** @param {Deal} [deal] By default, the next. */
  start(deal) {
    this.#summary.textContent = roomWords(this.#room);
    this.#freshDeal = deal;
    this.#run(async (signal) => this.#playDeal(signal, deal ?? (await this.#nextDeal(signal))));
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
   */
  async #playDeal(signal, deal) {
    this.#freshDeal = deal;
    this.#table.share(deal.seed, deal.parameter);
    const request = openingRequest(this.#room, deal);
    const referee = () => this.#caller.ask(signal, "doudizhu/round", request);
    const scene = new Scene(request, await referee(), this.#totals);

    let news = "";
    while (scene.round.turn !== null) {
      const { turn } = scene.round;
      this.#table.say(statusWords(scene, news));
      const move = await (turn === YOU
        ? this.#yourMove(signal, scene)
        : this.#botMove(signal, scene, this.#room.level));
      this.#freshDeal = undefined;
      news = scene.record(turn, move);
      scene.round = await referee();
    }
    scene.round.players.forEach(({ score }, seat) => (this.#totals[seat] += score ?? 0));
    this.#table.say(statusWords(scene, news));
    this.#table.draw({ ...tableSlots(scene), controls: [scoreSheet(scene, () => this.start())] });
  }

  /**
   * @param {AbortSignal} signal
   * @param {Scene} scene
   * @param {BotLevel} level
   * @returns {Promise<Move>}
   */
  async #botMove(signal, scene, level) {
    this.#table.draw(tableSlots(scene));
    await pause(signal);
    return this.#caller.ask(signal, "doudizhu/bot", { ...scene.request, level });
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
  new Game(table, caller).start();
}
