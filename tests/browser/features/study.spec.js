import { finishRound, match, mistake, numberedDeck, openPairs, tap } from "../face-up.js";
import { expect, NOON, PHONE, test, violationsIn } from "../support.js";

test.use({ viewport: PHONE });

async function openDeck(game, count) {
  await game.open(`lang=en${await numberedDeck(count)}`);
  await game.fromMenu("Unit 1");
  await game.modal.locator(".study-ways").waitFor();
}

async function readNewWords(game, count) {
  await expect(game.modal.getByRole("listitem")).toHaveCount(count);
  await game.press("Start");
}

test("today's words are shown, asked, asked again if missed, and waiting tomorrow", async ({
  game,
  page,
}) => {
  await openDeck(game, 30);
  await expect(game.modal).toContainText("0 of 30 known");
  await tap(game, "Today’s words");
  await expect(game.modal).toContainText("2 more will come later.");
  await readNewWords(game, 8);
  await mistake(game, 1, 2);
  await match(game, 3);

  await game.reload();
  await expect(game.cards("matched")).toHaveCount(2);
  await finishRound(game);
  await readNewWords(game, 2);
  expect(await openPairs(game)).toEqual(expect.arrayContaining([1, 2, 9, 10]));
  await finishRound(game);
  await expect(game.modal).toContainText("6 of 30 known");
  await expect(game.modal).toContainText("Come back tomorrow.");

  await expect(game.modal).toContainText(/Missed words.*word 1/s);

  await game.press("Play these words face down");
  await expect(game.cards("down")).toHaveCount(16);

  await page.clock.setSystemTime(NOON.getTime() + 86_400_000);
  await game.open("lang=en");
  await game.fromMenu("Today’s words");
  await expect(game.cards("open")).toHaveCount(16);
  expect(Math.max(...(await openPairs(game)))).toBeLessThan(11);
});

test("a tab that was left on yesterday's ending reloads into today's words", async ({
  game,
  page,
}) => {
  await openDeck(game, 8);
  await tap(game, "Today’s words");
  await readNewWords(game, 8);
  await finishRound(game);
  await expect(page.locator(".detail")).toContainText("2/2");
  await game.wait(1000);
  await finishRound(game);
  await expect(game.modal).toContainText("Come back tomorrow.");
  await page.clock.setSystemTime(NOON.getTime() + 86_400_000);
  await game.reload();
  await expect(page.locator(".detail")).toContainText("Today’s words 1/");
  await expect(game.modal).toHaveCount(0);
});

test("a face-up game counts, lists the hardest first, and offers what was missed", async ({
  game,
  page,
}) => {
  await openDeck(game, 8);
  await tap(game, "Play face up");
  await expect(game.cards("open")).toHaveCount(16);
  await mistake(game, 5, 6);
  await finishRound(game);
  await game.button("Practise the ones I missed").waitFor();
  await game.press("Practise the ones I missed");
  await expect(game.cards("open")).toHaveCount(8);
  expect(await openPairs(game)).toEqual(expect.arrayContaining([5, 6]));

  await game.fromMenu("Unit 1");
  await tap(game, "4 of 8 known");
  await expect(game.modal.getByRole("listitem").first()).toContainText(/word 5.*Hard/s);
  expect(await violationsIn(page)).toEqual([]);
  await page.getByLabel("Another name").fill("Mia");
  await page.keyboard.press("Tab");
  await expect(game.modal).toContainText("0 of 8 known");

  await game.open("lang=en");
  await game.fromMenu("Today’s words");
  await expect(game.modal).toContainText("Who is learning?");
  await tap(game, "You");
  await expect(game.modal.getByText("4 of 8 known").or(game.cards("open").first())).toBeVisible();
});

test("a miss outlives Reset, and a finished day offers it again and starts nothing unasked", async ({
  game,
  page,
}) => {
  await openDeck(game, 8);
  await tap(game, "Today’s words");
  await game.resize({ width: 240, height: 427 });
  const linesOf = (side) => {
    side.textContent = "refrigerator19";
    const range = new Range();
    range.selectNodeContents(side);
    return range.getClientRects().length;
  };
  expect(await page.locator(".word-pair .faces-side").first().evaluate(linesOf)).toBe(1);
  await readNewWords(game, 8);
  await mistake(game, 1, 2);
  await page.locator("#reset").click();
  await finishRound(game);
  await expect(game.cards("open")).toHaveCount(16);
  await mistake(game, 3, 4);
  await finishRound(game);
  await expect(page.getByText("Missed words").first()).toBeVisible();
  await finishRound(game);
  await expect(game.modal).toContainText("easy to find");

  await game.open("lang=en");
  await game.fromMenu("Today’s words");
  await tap(game, "Done for today");
  await game.button("Practise the ones I missed").waitFor();
  await game.press("Practise the ones I missed");
  await expect.poll(() => openPairs(game)).toEqual([1, 2, 3, 4]);

  await page.clock.setSystemTime(NOON.getTime() + 30 * 86_400_000);
  await game.fromMenu("Today’s words");
  await expect(game.cards("open")).toHaveCount(16);
  await finishRound(game);
  await finishRound(game);
  await expect(game.modal).toContainText("Still known");
  await expect(game.modal).not.toContainText("Newly learnt");

  await game.back();
  await expect(game.modal).toHaveCount(0);
  await game.fromMenu("Unit 1");
  await tap(game, "Beat the clock");
  await expect(game.cards("open")).toHaveCount(16);
  await expect(game.clock).toContainText("60");
});

test("with a voice, one side of a round can be only heard", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ name: "Kyoko", lang: "ja-JP", localService: true }];
    speechSynthesis.speak = ({ text }) => window.said.push(text);
  });
  await openDeck(game, 8);
  await tap(game, "0 of 8 known");
  await game.press("Play by ear");
  await expect(game.cards("open")).toHaveCount(16);
  await expect(page.locator("#board")).not.toContainText("語");
  await match(game, 3);
  expect(await page.evaluate(() => window.said)).toEqual(["語 3"]);
});
