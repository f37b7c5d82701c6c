import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TWO_WAY_STRAIGHT,
  faceTwoEights,
  openAndPassOut,
  playableCards,
  scriptBot,
  selectCards,
  setRoom,
  stackedShoe,
} from "./moves.js";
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
  assert.equal(pageWidth, page.viewportSize().width);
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

/** The hand and all controls lie within the screen, with the page scrolled to its top. */
async function assertOnFirstScreen(page, panel) {
  const parts = panel.locator("[data-slot=controls] :is(button, p, .readings), .own .card");
  const bottoms = await parts.evaluateAll((nodes) =>
    nodes.map((node) => node.getBoundingClientRect().bottom + scrollY),
  );
  assert.ok(bottoms.length > 17, "the hand and the controls are drawn");
  const lowest = Math.max(...bottoms);
  assert.ok(lowest <= page.viewportSize().height, `they reach down to ${lowest}`);
  await assertFits(page);
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1366, height: 650 },
]) {
  test(`Dou Dizhu needs no scrolling at ${viewport.width}×${viewport.height}`, () =>
    playground.visit({ game: "doudizhu", deal: "1", viewport }, async (page, panel) => {
      // The room that puts the most on the table.
      const room = { "Wild rank": "Q", Doubling: "Super double", "Shown hand": "All three" };
      await setRoom(panel, room);
      await assertOnFirstScreen(page, panel);
      await scriptBot(page, { double: 4 }, { double: 2 });
      await press(panel, "Bid 3");
      await assertOnFirstScreen(page, panel);

      await press(panel, "Super double");
      await selectCards(panel, ...TWO_WAY_STRAIGHT);
      await panel.getByRole("radiogroup").waitFor();
      await assertOnFirstScreen(page, panel);

      await page.keyboard.press("Escape");
      await faceTwoEights(page, panel);
      await selectCards(panel, "7 of hearts", "7 of spades");
      await panel.getByText("It takes a higher pair").waitFor();
      await assertOnFirstScreen(page, panel);
    }));
}

test("split hands and the advice fit a phone", () =>
  playground.visit({ game: "blackjack", seed: "282", ...phone }, async (page, panel) => {
    await assertFits(page);
    await press(panel, "Deal");
    await assertFits(page);
    await press(panel, "Split");
    await panel.locator(".advice").waitFor();
    await assertClassicFits(page, panel);
  }));

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1366, height: 650 },
]) {
  test(`blackjack's total stays in view at ${viewport.width}×${viewport.height}`, () =>
    playground.visit({ ...stackedShoe("H8 C6 S8 CT D8 C8"), viewport }, async (page, panel) => {
      await panel.getByLabel("Perfect Pairs").selectOption("5");
      await press(panel, "Deal", "Split", "Split", "Split");
      await assertFits(page);
      await panel.locator(".key").evaluate((key) => key.scrollIntoView({ block: "center" }));
      const seen = await panel.locator(".total").evaluate((total) => {
        const { x, y, width, height } = total.getBoundingClientRect();
        const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
        return { isScrolled: scrollY > 200, isOnTop: total.contains(onTop) };
      });
      assert.deepEqual(seen, { isScrolled: true, isOnTop: true });
    }));
}

test("four bridge hands fit a phone", () =>
  playground.visit({ game: "bridge", level: "open", ...phone }, async (page, panel) => {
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
