import { finishRound, match, mistake, numberedDeck, openPairs } from "../face-up.js";
import { expect, NOON, PHONE, test, violationsIn } from "../support.js";

test.use({ viewport: PHONE });

const daysLater = (page, days) => page.clock.setSystemTime(NOON.getTime() + days * 86_400_000);
const choose = (game, name) => game.modal.getByRole("button", { name }).first().click();

async function openCourse(game, count) {
  await game.open(`lang=en${await numberedDeck(count)}`);
  await game.fromMenu("Unit 1", "Today’s words");
  await expect(game.modal).toContainText(`0 of ${count} known`);
}

async function readNewWords(game, count) {
  await expect(game.modal).toContainText("New words");
  await expect(game.modal.getByRole("listitem")).toHaveCount(count);
  await game.press("Start");
}

test("new words are shown and asked, and are known when the toolbar brings them tomorrow", async ({
  game,
  page,
}) => {
  await openCourse(game, 10);
  await game.press("Start");
  await game.press("I know it: word 3");
  expect(await violationsIn(page)).toEqual([]);
  await game.press("Skip 1 and go on");
  await readNewWords(game, 1);
  expect(await openPairs(game)).toEqual([1, 2, 4, 5, 6, 7, 8, 9]);
  await mistake(game, 1, 2);
  await page.locator("#reset").click();
  await expect(game.cards("open")).toHaveCount(16);
  await match(game, 4);

  await game.reload();
  await expect(game.cards("matched")).toHaveCount(2);
  await finishRound(game);
  await readNewWords(game, 1);
  await finishRound(game);
  await expect(game.modal).toContainText(/First seen8Missed1.*0 of 10 known.*tomorrow/s);
  expect(await violationsIn(page)).toEqual([]);
  await game.press("Practise the ones I missed");
  await expect(game.cards("open")).toHaveCount(8);
  expect(await openPairs(game)).toContain(1);

  await daysLater(page, 1);
  await game.open("lang=en");
  await game.fromMenu("Today’s words");
  await expect(game.modal.getByRole("button", { name: "Unit 1" })).toContainText("Today: 9");
  await game.back();
  await game.open("lang=en");
  await game.press("Today’s words");
  await expect(page.locator(".detail")).toContainText("9 to go");
  await finishRound(game);
  await expect(page.locator(".detail")).toContainText("1 to go");
  await finishRound(game);
  await expect(game.modal).toContainText("Newly learnt");
  await expect(page.locator(".detail")).not.toContainText("to go");
  await game.press("Play these face down");
  await expect(game.cards("down")).toHaveCount(16);
});

test("an exam date says its minutes a day, or that it cannot be done, and is there tomorrow", async ({
  game,
  page,
}) => {
  await openCourse(game, 300);
  await page.getByRole("radio", { name: "Long" }).check();
  await expect(game.modal).toContainText("Today: 48 new");
  await page.getByRole("radio", { name: "Exam" }).check();
  await page.getByLabel("Exam date").fill("2026-12-26");
  await expect(game.modal).toContainText("not every word will fit");
  await page.getByLabel("Exam date").fill("2027-01-15");
  await expect(game.modal).toContainText(/Exam in 21 days.*about \d+ min a day.*Today: 30 new/s);
  expect(await violationsIn(page)).toEqual([]);

  await daysLater(page, 1);
  await game.open("lang=en");
  await game.fromMenu("Today’s words", "Unit 1");
  await expect(game.modal).toContainText("Exam in 20 days");
});

test("a word mended during today's words is in the next round", async ({ game, page }) => {
  await openCourse(game, 9);
  await game.press("Start");
  await readNewWords(game, 8);
  await match(game, 1);
  await game.fromMenu("Unit 1", "Edit");
  await page
    .locator("[data-deck-text]")
    .fill((await page.locator("[data-deck-text]").inputValue()).replace("語 9", "九"));
  await game.press("Save");
  await expect(page.locator("[data-deck-text]")).toHaveCount(0);
  while (await game.modal.isVisible()) await page.keyboard.press("Escape");
  await finishRound(game);
  await expect(game.modal.getByRole("listitem")).toContainText(["九"]);
});

test("a face-up game counts for whoever plays it, and offers what was missed", async ({
  game,
  page,
}) => {
  await game.open(`lang=en${await numberedDeck(8)}`);
  await game.fromMenu("Unit 1", "Time attack");
  await expect(game.clock).toContainText("60");
  await mistake(game, 5, 6);
  await finishRound(game);
  await game.press("Practise the ones I missed");
  await expect(game.cards("open")).toHaveCount(8);
  expect(await openPairs(game)).toEqual(expect.arrayContaining([5, 6]));

  await game.fromMenu("Today’s words");
  await expect(game.modal).toContainText("8 in progress");
  await choose(game, "Someone new");
  await page.getByRole("textbox").fill("Mia");
  await page.keyboard.press("Enter");
  await expect(game.modal.getByRole("button", { name: "Unit 1" })).not.toContainText("in progress");
  await game.fromMenu("Today’s words", "You", "Unit 1");
  await expect(game.modal.getByRole("listitem").first()).toContainText(/word 5.*missed on 1 day/s);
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
  await openCourse(game, 8);
  await game.press("Play by ear");
  await expect(game.cards("open")).toHaveCount(16);
  await expect(page.locator("#board")).not.toContainText("語");
  await match(game, 3);
  // The first, inside the tap, is what lets an iPhone speak at all.
  expect(await page.evaluate(() => window.said)).toEqual(["", "語 3"]);
});
