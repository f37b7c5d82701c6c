// Puts the page together. A game starts when its tab is first shown.
import { Caller } from "./api/caller.js";
import { classic as blackjackClassic } from "./blackjack/classic.js";
import { startBlackjack } from "./blackjack/game.js";
import { classic as bridgeClassic } from "./bridge/classic.js";
import { startBridge } from "./bridge/game.js";
import { classic as doudizhuClassic } from "./doudizhu/classic.js";
import { startDoudizhu } from "./doudizhu/game.js";
import { classicForm } from "./page/classic.js";
import { find } from "./page/dom.js";
import { LastCall } from "./page/last-call.js";
import { guardPresses } from "./page/presses.js";
import { Table } from "./page/table.js";
import { setUpTabs } from "./page/tabs.js";

/** @import { Classic } from "./page/classic.js" */

/** @type {Record<string, {start: (table: Table, caller: Caller) => void, classic: Classic}>} */
const GAMES = {
  doudizhu: { start: startDoudizhu, classic: doudizhuClassic },
  blackjack: { start: startBlackjack, classic: blackjackClassic },
  bridge: { start: startBridge, classic: bridgeClassic },
};

guardPresses();
setUpTabs(find(document, "[role=tablist]", HTMLElement), (name, panel) => {
  const { start, classic } = GAMES[name];
  const lastCall = new LastCall();
  const table = new Table(name, panel);
  const caller = new Caller(table, lastCall);
  panel.append(lastCall.view, classicForm(classic, caller));
  start(table, caller);
});
