// A browser's zoom is a smaller viewport: 150% on a 360×640 phone is 240×427.
import { chromium } from "@playwright/test";
import { quickLaunchOptions } from "../../../scripts/harness/chromium.js";
import { expect, Game, NOON, PHONE, test, unfold } from "../support.js";
import { visitScreens } from "./screens.js";

test.use({ reducedMotion: "reduce" });

/** In the page: text that is cut, broken within a word, or lies where no scrolling down would reach it. */
function croppedText() {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const cropped = [];
  while (walker.nextNode()) {
    const { currentNode: text } = walker;
    const holder = text.parentElement;
    const isShown = holder.checkVisibility({ visibilityProperty: true });
    if (!isShown || holder.closest(".unseen, option, textarea, svg")) continue;
    const range = new Range();
    range.selectNode(text);
    const { left, right, top, bottom, width, height } = range.getBoundingClientRect();
    const box = holder
      .closest("button, .name, .status > div, .sheet, main")
      .getBoundingClientRect();
    const spillsAcross =
      left < Math.max(0, box.left) - 1 || right > Math.min(innerWidth, box.right) + 1;
    // A line's box is a little taller than its letters.
    const spillsDown =
      holder.closest("button") && (top < box.top - height / 4 || bottom > box.bottom + height / 4);
    if (width > 0 && (spillsAcross || spillsDown)) cropped.push(text.data);
    const inButton = holder.closest(".toolbar") ? /\S+/g : /[a-z]+|[ァ-ヶー]+/gi;
    const words = holder.closest("button") ? inButton : /[a-z]+/gi;
    for (const { index, 0: word } of text.data.matchAll(words)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) cropped.push(word);
    }
  }
  return cropped;
}

async function expectWhole(page, what) {
  expect.soft(await page.evaluate(croppedText), what).toEqual([]);
  const sideways = await page
    .locator("html, .sheet")
    .evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
  expect.soft(Math.max(...sideways), what).toBe(0);
}

async function expectTableWhole(game, lang) {
  const { page } = game;
  for (const query of ["", "players=human,easy,human,master", "mode=time-attack"]) {
    await game.open(`${query}&deal=1&lang=${lang}`);
    await game.pick(0);
    await expectWhole(page, query);
    const { width, height } = await game.card(1).boundingBox();
    expect(Math.min(width, height), query).toBeGreaterThanOrEqual(24);
  }
  await game.wait(60_000);
  await expectWhole(page, "result");
}

async function expectScreensWhole(game, lang) {
  const { page } = game;
  await visitScreens(game, `lang=${lang}`, async (screen) => {
    await unfold(game.modal);
    await expectWhole(page, screen);
  });
}

for (const [width, height, lang] of [
  [180, 320, "ja"],
  [180, 320, "en"],
  [240, 427, "ja-Hira"],
  [320, 180, "ja"],
]) {
  test(`nothing is cropped at ${width}×${height} in ${lang}`, async ({ game }) => {
    await game.resize({ width, height });
    await expectTableWhole(game, lang);
    if (height > width) await expectScreensWhole(game, lang);
  });
}

test("at 150% on a phone the whole duel is still on screen", async ({ game }) => {
  await game.resize({ width: 240, height: 427 });
  await game.open();
  await expect(game.button("メニュー")).toBeInViewport({ ratio: 1 });
});

test("at 300% on a desktop the cards grow, and the page scrolls", async ({ game, page }) => {
  await game.open();
  const before = await game.card(0).boundingBox();
  await game.resize({ width: 427, height: 240 });
  expect(3 * (await game.card(0).boundingBox()).height).toBeGreaterThan(before.height);
  await game.button("ゲームをリセット").scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

for (const setting of ["defaultFontSize=28", "minimumFontSize=22"]) {
  test(`the browser's ${setting} makes text larger and crops none`, async ({ server }) => {
    const options = quickLaunchOptions();
    const browser = await chromium.launch({
      ...options,
      args: [...options.args, `--blink-settings=${setting}`],
    });
    const page = await browser.newPage({
      viewport: PHONE,
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    await page.clock.pauseAt(NOON);
    const game = new Game(page, server.url);
    await expectTableWhole(game, "ja");
    if (setting.startsWith("minimum")) await expectScreensWhole(game, "ja");
    const size = await page.locator("#reset").evaluate((one) => getComputedStyle(one).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(22);
    await browser.close();
  });
}
