import assert from "node:assert/strict";
import { test } from "node:test";
import { openAndPassOut, playableCards } from "./moves.js";
import { PHONE, buttonNamed, press, usePlayground, yourTurn } from "./playground.js";

const playground = usePlayground();
const phone = { viewport: PHONE, hasTouch: true };

async function assertFits(page) {
  const { pageWidth, offTable } = await page.evaluate(() => {
    const felt = document.querySelector("[role=tabpanel]:not([hidden]) .felt");
    const edges = felt.getBoundingClientRect();
    const outside = [...felt.querySelectorAll(".card, .sheet, button")].filter((node) => {
      const { left, right } = node.getBoundingClientRect();
      return node.checkVisibility() && (left < edges.left || right > edges.right);
    });
    return {
      pageWidth: document.documentElement.scrollWidth,
      offTable: outside.map((node) => node.ariaLabel ?? node.textContent),
    };
  });
  assert.equal(pageWidth, PHONE.width);
  assert.deepEqual(offTable, []);
}

async function assertClassicFits(page, panel) {
  await buttonNamed(panel, "Send").tap();
  await panel.locator(".answer pre").waitFor();
  await assertFits(page);
}

test("twenty cards fit a phone, each wide enough to tap", () =>
  playground.visit({ game: "doudizhu", ...phone }, async (page, panel) => {
    await press(panel, "Bid 3");
    const widths = await panel
      .locator(".own button")
      .evaluateAll((cards) => cards.map((card) => card.offsetWidth));
    assert.equal(widths.filter((width) => width >= 24).length, 20);
    await buttonNamed(panel, "ace of clubs").tap();
    await panel.getByText("A single.").waitFor();
    await assertClassicFits(page, panel);
  }));

test("split hands and the advice fit a phone", () =>
  playground.visit({ game: "blackjack", seed: "282", ...phone }, async (page, panel) => {
    await assertFits(page);
    await press(panel, "Deal");
    await assertFits(page);
    await press(panel, "Split");
    await panel.locator(".advice").waitFor();
    await assertClassicFits(page, panel);
  }));

test("four bridge hands fit a phone", () =>
  playground.visit({ game: "bridge", ...phone }, async (page, panel) => {
    await panel.getByText("Par:").waitFor();
    await assertFits(page);
    await openAndPassOut(panel, "1 no trump");
    await playableCards(panel).first().tap();
    await yourTurn(panel);
    await assertClassicFits(page, panel);
  }));

test("colours and motion follow the system's settings", () =>
  playground.visit({ game: "blackjack" }, async (page, panel) => {
    await press(panel, "Deal");
    const looks = async (settings) => {
      await page.emulateMedia(settings);
      return page.evaluate(() => ({
        dark: Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 128,
        moving: getComputedStyle(document.querySelector(".arriving")).animationName !== "none",
      }));
    };
    assert.deepEqual(await looks({ colorScheme: "dark", reducedMotion: "reduce" }), {
      dark: true,
      moving: false,
    });
    assert.deepEqual(await looks({ colorScheme: "light", reducedMotion: "no-preference" }), {
      dark: false,
      moving: true,
    });
  }));
