import { loadBuiltIn } from "../../../web/household/decks/built-in/index.js";
import { makeDeck } from "../../../web/household/decks/deck.js";
import { pairsThatFit } from "../../../web/household/decks/pairs-that-fit.js";
import { encodeDeck } from "../../../web/household/decks/payload.js";
import { expect, PHONE, test } from "../support.js";

const fragmentOf = async (rows, languages) =>
  `#deck=${await encodeDeck(makeDeck("Test", rows, languages))}`;

const smallestText = (within) =>
  within
    .locator(".label, rt")
    .evaluateAll((parts) =>
      Math.min(...parts.map((part) => Number.parseFloat(getComputedStyle(part).fontSize))),
    );

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, reducedMotion: "reduce" });

  const LONG = Array.from({ length: 27 }, (_, row) => [
    `${"冷蔵庫[れいぞうこ]に牛乳があります。".repeat(1 + (row % 3))}${row}`,
    `${"internationalization is a word ".repeat(1 + (row % 2))}${row}`,
  ]);

  for (const layout of ["grid", "scattered"]) {
    test(`long text is whole, readable and on screen, and takes no taps: ${layout}`, async ({
      game,
      page,
    }) => {
      await game.open(`cards=54&pace=manual&deal=1&layout=${layout}${await fragmentOf(LONG)}`);
      const faults = await page.evaluate(async () => {
        const cards = [...document.querySelectorAll("[data-card]")];
        const statusEnd = document.querySelector(".status").getBoundingClientRect().bottom;
        const found = [];
        const linesOf = (card) => {
          const range = document.createRange();
          range.selectNodeContents(card.querySelector(".label > *"));
          return range.getBoundingClientRect();
        };
        const linesOfFirstWord = (card) => {
          const range = document.createRange();
          range.selectNodeContents(card.querySelector(".label > *"));
          range.setEnd(range.startContainer.firstChild, card.textContent.indexOf(" "));
          return range.getClientRects().length;
        };
        for (let at = 0; at < cards.length; at += 2) {
          const pair = cards.slice(at, at + 2);
          for (const card of pair) card.click();
          await null;
          if (pair[0].dataset.state === "matched") continue;
          const [a, b] = pair.map(linesOf);
          if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
            found.push(`${at} overlaps`);
          for (const card of pair) {
            const [text, box] = [
              linesOf(card),
              card.querySelector(".label").getBoundingClientRect(),
            ];
            const sizes = [...card.querySelectorAll(".label, rt")].map((part) =>
              Number.parseFloat(getComputedStyle(part).fontSize),
            );
            if (Math.min(...sizes) < 14) found.push(`${at} is small`);
            if (text.left < box.left || text.right > box.right) found.push(`${at} spills`);
            if (
              box.left < 0 ||
              box.top < statusEnd ||
              box.right > innerWidth ||
              box.bottom > innerHeight
            )
              found.push(`${at} is off screen`);
            if (card.textContent.startsWith("inter") && linesOfFirstWord(card) > 1)
              found.push(`${at} breaks a word`);
          }
          for (const card of cards) {
            const { x, y, width, height } = card.getBoundingClientRect();
            const hit = document.elementFromPoint(x + width / 2, y + height / 2);
            if (hit.closest(".face")) found.push(`${at} takes a tap`);
          }
          if (pair[0].dataset.state === "up") pair[0].click();
        }
        return found;
      });
      expect(faults).toEqual([]);
    });
  }

  test("a pair of words is shown together, makes way for the next card, and leaves", async ({
    game,
    page,
  }) => {
    const rows = LONG.slice(0, 12);
    await game.open(`cards=24&deal=1&pace=manual${await fragmentOf(rows)}`);
    const faces = await game.clear([]);
    await game.reload();
    await game.pick(...rows[1].map((side) => faces.indexOf(side)).reverse());
    const together = page.locator(".together");
    await expect(together.locator("p")).toHaveText([/^冷蔵庫.*1$/, rows[1][1]]);
    await expect(together).toBeInViewport({ ratio: 1 });

    await game.pick(faces.indexOf(rows[0][0]));
    const [plaque, board] = [
      await together.boundingBox(),
      await page.locator("#board").boundingBox(),
    ];
    expect(plaque.y + plaque.height).toBeLessThanOrEqual(board.y);
    await game.wait(10_000);
    await expect(together).toHaveCount(0);
    await expect(game.cards("matched").first().locator(".face")).toBeHidden();
  });

  test("a board's words share two sizes at most, up one by one or all at once, and I is no l", async ({
    game,
    page,
  }) => {
    const sizes = () =>
      page.locator(".label").evaluateAll((all) => all.map(({ style }) => style.fontSize));
    for (const query of ["deck=english&cards=16", "deck=proverbs&cards=12"]) {
      await game.open(`${query}&faceup=yes&deal=1`);
      expect(new Set(await sizes()).size).toBeLessThanOrEqual(2);
      await game.open(`${query}&pace=manual&deal=1`);
      const seen = [];
      for (let card = 0; card < 12; card += 2) {
        await game.pick(card, card + 1);
        seen.push(...(await sizes()));
        await game.pick(card);
      }
      expect(new Set(seen).size).toBeLessThanOrEqual(2);
    }

    await game.open("deck=alphabet&cards=52&faceup=yes");
    const widthOf = (letter) =>
      page.locator(`[data-face="${letter}"] .faces-side`).evaluate((side) => {
        const range = document.createRange();
        range.selectNodeContents(side);
        return range.getBoundingClientRect().width;
      });
    expect(await widthOf("I")).toBeGreaterThan(1.5 * (await widthOf("l")));
  });

  test("face up, a round of the reckoned size has every word readable in its card", async ({
    game,
    page,
  }) => {
    for (const rows of [
      (await loadBuiltIn("hyakunin-isshu")).rows,
      LONG.filter((_, row) => row % 6 === 0),
    ]) {
      const cards = 2 * Math.min(rows.length, pairsThatFit(rows));
      await game.open(`faceup=yes&deal=1&cards=${cards}${await fragmentOf(rows)}`);
      await expect(game.cards("open").locator(".readable")).toHaveCount(cards);
      await game.pick(0);
      expect(await smallestText(page.locator("#board"))).toBeGreaterThanOrEqual(14);
      await expect(page.locator(".grown")).toHaveCount(0);
    }
  });
});

test("cards are read aloud by local voices only, each in its language", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.speak = ({ text, voice }) => text && window.said.push(`${voice.lang} ${text}`);
    speechSynthesis.getVoices = () => [
      { lang: "fr-FR", localService: false },
      { lang: "ko-KR", localService: false },
      { lang: "en-US", localService: true },
      { lang: "ja-JP", localService: true },
    ];
  });
  const rows = [
    ["漢字[かんじ]", "kanji"],
    ["🍎", "사과"],
  ];
  await game.open(`lang=en&pace=manual${await fragmentOf(rows)}`);
  await game.pick(0);
  await game.fromMenu("Settings");
  expect(await page.evaluate(() => window.said)).toEqual([]);
  await page.getByRole("switch", { name: "Read aloud" }).click();
  await game.reload();
  await game.clear([]);
  expect((await page.evaluate(() => window.said)).sort()).toEqual([
    "en-US apple",
    "en-US kanji",
    "ja-JP かんじ",
  ]);
  await expect(game.notice).toContainText("no Korean voice");
});

test("pictures have their names, which stand in for them where there is no emoji font", async ({
  game,
  page,
}) => {
  await game.open("lang=en&faces=pictures&cards=12");
  await game.pick(0);
  await expect(game.card(0).locator("small")).toHaveText(
    await game.card(0).getAttribute("data-face"),
  );
  await expect(game.card(0).locator("small")).toBeVisible();

  await page.addInitScript(() => {
    OffscreenCanvasRenderingContext2D.prototype.fillText = function () {
      this.strokeRect(2, 2, 10, 10);
    };
  });
  await game.reload();
  await game.pick(0);
  await expect(game.card(0)).toHaveText(await game.card(0).getAttribute("data-face"));
});

test("on paper a side keeps its language, 6 and 9 are underlined, and the sheet fits", async ({
  game,
  page,
}) => {
  await game.open("#decks");
  await page.locator("[data-deck-text]").fill("骨头,6\n直角,9\n今天,7");
  await page.getByLabel("1枚目の言語").selectOption("zh");
  await game.press("送る");
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await game.press("印刷");
  await page.locator("[data-printed]").waitFor();
  await page.emulateMedia({ media: "print" });
  await game.resize({ width: 600, height: 850 });
  const cards = page.locator("#sheets section > div");
  const printed = await cards.locator(".faces-side").evaluateAll((sides) =>
    sides.map((side) => {
      const { fontFamily, borderBottomStyle } = getComputedStyle(side);
      return `${side.textContent} ${side.lang} ${/JP/.test(fontFamily)} ${borderBottomStyle}`;
    }),
  );
  expect(printed.slice(0, 2)).toEqual(["骨头 zh false none", "6 ja true solid"]);
  expect(printed.map((card) => card.endsWith("solid")).slice(3)).toEqual([true, false, false]);
  const { x, width, height } = await cards.nth(3).boundingBox();
  expect(x + width).toBeLessThanOrEqual(600);
  expect(height).toBeCloseTo(width, 0);
  await expect(page.locator("#sheets li")).toHaveCount(3);
  await expect(page.locator("main")).toBeHidden();
});
