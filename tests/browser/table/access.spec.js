import { expect, missOf, PHONE, pairsOf, test, violationsIn } from "../support.js";
import { visitScreens } from "./screens.js";

const focusedName = (page) => page.locator(":focus").getAttribute("aria-label");

test("a whole game by keys and announced text alone", async ({ game, page }) => {
  await game.open("lang=en");
  await page.keyboard.press("Tab");
  let at = 0;
  const known = new Map();
  const left = new Set(Array(54).keys());
  const turnUp = async (place, key) => {
    const press = async (forward, back, steps) => {
      for (let n = Math.abs(steps); n > 0; n--)
        await page.keyboard.press(steps > 0 ? forward : back);
    };
    await press("ArrowDown", "ArrowUp", Math.floor(place / 9) - Math.floor(at / 9));
    await press("ArrowRight", "ArrowLeft", (place % 9) - (at % 9));
    at = place;
    await page.keyboard.press(key);
    const heard = await game.spoken();
    const [, row, column, number] = heard.match(/^Row (\d), column (\d), (\d+|joker)/);
    known.set((row - 1) * 9 + (column - 1), number);
    return heard;
  };
  const partnerOf = (place) =>
    [...left].find(
      (other) => other !== place && known.has(other) && known.get(other) === known.get(place),
    );
  const unknown = () => [...left].find((place) => !known.has(place));

  let heard = "";
  while (!heard.includes("wins!")) {
    const first = [...left].find((place) => partnerOf(place) !== undefined) ?? unknown();
    await turnUp(first, "Enter");
    const second = partnerOf(first) ?? unknown();
    heard = await turnUp(second, "Space");
    if (heard.includes("A pair")) {
      left.delete(first);
      left.delete(second);
    } else {
      expect(heard).toContain("No match");
      await game.wait(1200);
      expect(await game.spoken()).toMatch(/^Player [12]’s turn$/);
    }
  }
  await expect(game.cards("matched")).toHaveCount(54);
  expect(heard).toMatch(/Player 1: \d+ pairs?, Player 2: \d+ pairs?$/);
});

test("the board is one tab stop, and keys stop at its edges and gaps", async ({ game, page }) => {
  await game.open("cards=52");
  await page.keyboard.press("Tab");
  for (const [key, name] of [
    ["ArrowLeft", "1行1列"],
    ["End", "1行9列"],
    ["Control+End", "6行7列"],
    ["ArrowRight", "6行7列"],
    ["Home", "6行1列"],
    ["PageUp", "1行1列"],
    ["PageDown", "6行1列"],
    ["ArrowUp", "5行1列"],
  ]) {
    await page.keyboard.press(key);
    expect(await focusedName(page)).toBe(`${name}、裏向き`);
  }
  await page.keyboard.press("Tab");
  await expect(game.button("ゲームをリセット")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(game.card(36)).toBeFocused();
});

test("on a turned board, arrows and names follow the screen", async ({ game, page }) => {
  await game.open();
  await game.card(10).focus();
  await game.resize(PHONE);
  await expect(page.getByRole("row")).toHaveCount(9);
  await expect(game.card(10)).toBeFocused();
  expect(await focusedName(page)).toBe("2行5列、裏向き");
  const before = await page.locator(":focus").boundingBox();
  await page.keyboard.press("ArrowRight");
  const after = await page.locator(":focus").boundingBox();
  expect([after.y, after.x > before.x]).toEqual([before.y, true]);
  expect(await focusedName(page)).toBe("2行6列、裏向き");
});

test("a computer's flips are announced, and the clock only at its marks", async ({ game }) => {
  await game.open("players=normal,human&deal=1");
  await game.wait(900);
  expect(await game.spoken()).toMatch(/^ふつうのコンピューター、\d行\d列、.+/);

  await game.open("mode=time-attack");
  await game.pick(0);
  const heard = new Set();
  for (let second = 0; second < 59; second += 3) {
    await game.wait(3000 - Number(second === 57));
    heard.add(await game.spoken());
  }
  expect([...heard]).toEqual([expect.stringContaining("1行1列"), "残り30秒", "残り10秒"]);
});

test("what is said replaces what was said, and covers ignored picks and going on", async ({
  game,
  page,
}) => {
  const [first, second] = missOf("deal=1");
  const region = page.locator("#announcer");
  await game.open("deal=1&lang=en");
  await game.pick(first, first);
  await expect(region).toHaveText("That card is already face up");
  await game.pick(second, 20);
  await expect(region).toHaveText("Wait for the cards to turn down");
  await game.wait(1200);
  await expect(region).toHaveText("Player 2’s turn");
  await game.pick(...pairsOf("deal=1").slice(0, 2));
  await expect(region).toContainText("A pair. Player 2, 1 pair. Player 2’s turn again");
  await game.card(0).press("s");
  await expect(region).toHaveText("Player 1: 0 pairs, Player 2: 1 pair. Player 2’s turn");
});

test("keys scroll the rules", async ({ game, page }) => {
  await game.resize({ width: 240, height: 427 });
  await game.open();
  await game.fromMenu("ルール");
  await expect(game.modal.locator("summary")).not.toBeInViewport();
  await page.keyboard.press("End");
  await expect(game.modal.locator("summary")).toBeInViewport({ ratio: 0.9 });
});

/** All that is shown or spoken. */
const wordsOn = (page) => page.locator("body").ariaSnapshot();

test("hiragana, chosen from the menu, leaves no kanji or katakana anywhere", async ({
  game,
  page,
}) => {
  await game.open();
  await game.fromMenu("設定");
  await page.getByRole("switch", { name: "ひらがな" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja-Hira");
  await visitScreens(game, "players=human,3dan&tries=2,1&again=yes,no", async (screen) =>
    expect.soft((await wordsOn(page)).match(/[ァ-ヺ一-龯]+/g), screen).toBeNull(),
  );
});

test("the language switch keeps the game, is remembered, and leaves no Japanese behind", async ({
  game,
  page,
}) => {
  await game.open("deal=1");
  await game.pick(0);
  await game.button("English").click();
  await expect(game.card(0)).toHaveAccessibleName(/face up/);
  await visitScreens(game, "", async (screen) =>
    expect
      .soft((await wordsOn(page)).replace("日本語", "").match(/[ぁ-ー一-龯]+/g), screen)
      .toBeNull(),
  );
});

for (const [lang, colorScheme, viewport] of [
  ["ja", "light", PHONE],
  ["ja", "dark", { width: 568, height: 320 }],
  ["en", "dark", { width: 1280, height: 720 }],
]) {
  test.describe(() => {
    test.use({ colorScheme, viewport, reducedMotion: "reduce" });

    test(`no axe violations in any phase: ${lang}, ${colorScheme}`, async ({ game, page }) => {
      const audit = async (phase) => expect.soft(await violationsIn(page), phase).toEqual([]);
      const press = (selector) => page.locator(selector).first().click();

      const duel = `deal=1&lang=${lang}`;
      await game.open(duel);
      await audit("start");
      await game.pick(...pairsOf(duel).slice(2, 6), missOf(duel)[0]);
      await audit("one card up");
      await game.pick(missOf(duel)[1]);
      await audit("miss");
      await game.wait(1200);
      await game.pick(...pairsOf(duel));
      await page.locator("#panel .primary").waitFor();
      await audit("end");
      await press("#offer");
      await game.modal.waitFor();
      await audit("review");

      const attack = `mode=time-attack&deal=1&lang=${lang}`;
      await game.open(attack);
      await game.pick(...pairsOf(attack));
      await expect(game.busy).toHaveCount(0);
      await audit("cleared");
      await press(".result .primary");
      await game.pick(0);
      await page.clock.fastForward(51_000);
      await audit("last seconds");
      await page.clock.fastForward(10_000);
      await audit("out of time");

      await game.open(
        `players=human,human,easy,master&faces=pictures&tries=2,1,1,1&again=yes,no,yes,yes&numbers=yes&lang=${lang}`,
      );
      await game.pick(0);
      await audit("four seats");
      await game.open(`cards=13&lang=${lang}`);
      await audit("notice and offer");
      const faceUp = `faceup=yes&cards=8&numbers=yes&deal=1&lang=${lang}`;
      await game.open(faceUp);
      await game.pick(...pairsOf(faceUp).slice(2, 4), ...missOf(faceUp));
      await audit("face up");
      await game.wait(2000);
      await game.pick(...pairsOf(faceUp));
      await expect(game.busy).toHaveCount(0);
      await audit("result");
      if (lang === "en") await visitScreens(game, "lang=en", audit);
    });
  });
}
