import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { finishRound, match, mistake, numberedDeck, tap } from "../face-up.js";
import { test as base, expect, Game, NOON, PHONE } from "../support.js";

const rowsOf = (game) => game.page.locator("[data-class-row]");

const test = base.extend({
  /** Opens a link in a browser of its own. Its clock runs, since a relay is real. */
  async deviceAt({ browser, complaints }, use) {
    const pages = [];
    await use(async (link) => {
      const page = await browser.newPage({ viewport: PHONE });
      pages.push(page.on("pageerror", (error) => complaints.push(`${error}`)));
      await page.clock.install({ time: NOON });
      await page.goto(link);
      return new Game(page, link);
    });
    for (const page of pages) await page.close();
  },
});

test.use({ viewport: PHONE });
test.slow();

async function setWork(game, { words, byRelay, classList = "" }) {
  await game.page.clock.resume();
  await game.open(`lang=en${await numberedDeck(words)}`);
  await game.fromMenu("Unit 1");
  await game.press("Send");
  await tap(game, "Set as class work");
  await game.page.getByLabel("Class list").fill(classList);
  await game.modal.locator("summary").click();
  if (!byRelay) await game.page.getByRole("switch", { name: "automatically" }).click();
  await game.press("Set the work");
  const field = (name) => game.page.locator(`[data-${name}-link]`).inputValue();
  return { pupils: await field("class"), own: await field("teacher") };
}

async function join(pupil, name) {
  await pupil.page.getByLabel("Your name").fill(name);
  await pupil.press("Start");
}

test("with no relay, a shared tablet hands in by link, into one table", async ({
  game,
  page,
  deviceAt,
}) => {
  const { pupils } = await setWork(game, { words: 10, classList: "1 Mia\n2 Ren\n3 Ken" });
  const tablet = await deviceAt(pupils);
  const handIn = () => tablet.page.locator("[data-hand-in]").inputValue();
  await join(tablet, "2");
  await expect(tablet.cards("open")).toHaveCount(10);
  await expect(tablet.page.locator("#reset")).toBeHidden();
  await mistake(tablet, 1, 2);
  await match(tablet, 3);
  await tablet.reload();
  await expect(tablet.cards("matched")).toHaveCount(2);
  await finishRound(tablet);
  await finishRound(tablet);
  const first = await handIn();
  await tablet.press("Next pupil");
  await join(tablet, "２");
  await tablet.press("Yes");
  await expect(tablet.page.locator("[data-hand-in]")).toBeVisible();
  await expect(tablet.modal).not.toContainText(/8 \/ 10|Remove/);
  await tablet.press("Next pupil");
  await join(tablet, "=1+1");
  await finishRound(tablet);
  await finishRound(tablet);
  const second = await handIn();

  await page
    .locator("[data-class-paste]")
    .fill(`Ren ${first}\nOops ${second.slice(0, -5)}\n${first}`);
  await expect(game.modal).toContainText(
    "1 hand-in added. 1 already here. 1 left out:Line 2 (Oops)",
  );
  await page.goto(second.replace("#", "?lang=en#"));
  await expect(rowsOf(game)).toHaveText([/^2 Ren8\/108\/101$/, /^=1\+110\/1010\/101$/]);
  await expect(game.modal).toContainText("2 of 4 handed in");
  await expect(game.modal.getByRole("row", { name: /^word 1/ })).toContainText("50%word 2");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const download = page.waitForEvent("download");
  await game.press("CSV");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("2 Ren,1,10,8,8");
  await game.press("Make a deck of the hardest words");
  await expect(game.modal).toContainText("Unit 1: hardest words");
  await page.goBack();
  await game.press("=1+1");
  await page.getByLabel("Name", { exact: true }).fill("Ren");
  await game.press("Rename");
  await expect(game.modal).toContainText("Another pupil has that name");
  await game.press("Cancel");
  await page.getByLabel("Name", { exact: true }).fill("Ken");
  await game.press("Rename");
  await expect(game.modal).toContainText("2 of 3 handed in");

  await game.press("Delete this assignment");
  await game.press("Delete");
  await expect(game.modal).toHaveCount(0);
  await page.goto(first.replace("#", "?lang=en#"));
  await expect(game.notice).toContainText("only on the device of the teacher");
});

test("a pupil who closes the form is led back to it, in a language they can read", async ({
  game,
  page,
  deviceAt,
}) => {
  const { pupils } = await setWork(game, { words: 4 });
  const pupil = await deviceAt(pupils);
  await pupil.page.getByLabel("Your name").press("Escape");
  await pupil.press("日本語");
  await expect(pupil.status).toHaveText("クラスの課題");
  await pupil.pick(0);
  await expect(pupil.modal).toContainText("Unit 1");
  await expect(pupil.cards("up")).toHaveCount(0);
  await pupil.reload();
  await expect(pupil.modal.getByRole("textbox")).toBeVisible();

  await page.getByRole("switch", { name: "hiragana" }).click();
  await expect(page.locator("[data-class-link]")).toHaveValue(/lang=ja-Hira/);
  await pupil.page.evaluate(() => localStorage.setItem("shinkei-suijaku:lang", '"ja-Hira"'));
  await pupil.page.goto(pupils);
  await expect(pupil.modal).toContainText("なまえか しゅっせきばんごう");
});

test("homework is sent, and received once the teacher opens her link on another device", async ({
  game,
  page,
  deviceAt,
}) => {
  const { pupils, own } = await setWork(game, { words: 4, byRelay: true });
  await page.close();
  const pupil = await deviceAt(pupils);
  await expect(pupil.modal).toContainText("through 127.0.0.1");
  await join(pupil, "Mia");
  await finishRound(pupil);
  await expect(pupil.page.locator("[data-delivery=sent]")).toBeVisible();
  await pupil.page.goto("about:blank");

  const teacher = await deviceAt(own);
  await expect(rowsOf(teacher)).toHaveText([/^Mia4\/4/]);
  await expect(teacher.modal.getByRole("heading", { name: "handed in" })).toHaveText("1 handed in");
  expect(teacher.page.url()).not.toContain(/teacher=(\w+)/.exec(own)[1]);
  await teacher.reload();
  await expect(rowsOf(teacher)).toHaveCount(1);

  await pupil.page.goto(`${game.url}?lang=en`);
  await expect.poll(async () => "shinkei-suijaku:handIns" in (await pupil.stored())).toBe(false);
  await pupil.fromMenu("Class work");
  await expect(pupil.modal).toContainText("Mia · Handed in");
});

test("a pupil who closes the waiting screen still starts with everybody", async ({
  game,
  deviceAt,
}) => {
  const { pupils } = await setWork(game, { words: 4, byRelay: true });
  await game.press("Play it in class");
  const pupil = await deviceAt(pupils);
  await join(pupil, "Mia");
  for (const _ of ["joined", "tapped the table"]) {
    await expect(pupil.modal).toContainText("It starts when your teacher says");
    await pupil.page.keyboard.press("Escape");
    await pupil.pick(0);
  }
  await pupil.page.keyboard.press("Escape");
  await expect(pupil.modal).toHaveCount(0);
  await game.press("Start everyone");
  await expect(pupil.cards("open")).toHaveCount(8);
});

test("a lesson starts everybody at once, lets in a latecomer, names nobody as last, and runs twice", async ({
  game,
  page,
  deviceAt,
}) => {
  const { pupils } = await setWork(game, { words: 4, byRelay: true });
  await game.resize({ width: 1280, height: 720 });
  await expect(game.modal.locator(".qr")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("[data-teacher-link]")).toBeHidden();
  await expect(game.modal).toContainText("on this device only");
  await game.press("Play it in class");
  const early = await deviceAt(pupils);
  await join(early, "Mia");
  await expect(game.modal).toContainText("1 joinedMia");
  await early.reload();
  await expect(early.modal).toContainText("It starts when your teacher says");
  await game.press("Start everyone");
  await expect(early.cards("open")).toHaveCount(8);
  await page.keyboard.press("Escape");
  await game.press("Play it in class");
  await expect(game.modal).toContainText("0 of 1 finished");
  await mistake(early, 1, 2);
  await finishRound(early);
  await expect(early.page.locator("[data-delivery=received]")).toBeVisible();

  await game.reload();
  await early.press("Next pupil");
  await join(early, "Ren");
  await expect(game.modal).toContainText("1 of 2 finished");
  await finishRound(early);
  await expect(game.modal).toContainText("2 of 2 finished");
  await game.press("Show the results");
  await expect(game.modal).toContainText(/Ren.*word 1/);
  await expect(game.modal).not.toContainText(/Mia|4\/4/);

  await game.press("Finish");
  await game.press("Play it in class");
  await expect(game.modal).toContainText("1 joinedRen");
  await game.press("Start everyone");
  await expect(game.modal).toContainText("0 of 1 finished");
  await expect(early.cards("open")).toHaveCount(8);
});

test("when the relay fails the link is in view, and namesakes are told apart", async ({
  game,
  deviceAt,
}) => {
  const { pupils } = await setWork(game, { words: 2, byRelay: true });
  const tablet = await deviceAt("about:blank");
  await tablet.page.routeWebSocket(/relay/, (socket) => socket.close());
  await tablet.page.goto(pupils);
  for (const isSecond of [false, true]) {
    await join(tablet, "Mia");
    if (isSecond) await tablet.press("No, someone else");
    await finishRound(tablet);
    const link = tablet.page.locator("[data-hand-in]");
    await expect(link).toBeVisible();
    await game.page.locator("[data-class-paste]").fill(await link.inputValue());
    await tablet.press("Next pupil");
  }
  await expect(rowsOf(game)).toHaveText([/^Mia.*\d:\d\d:\d\d/, /^Mia.*\d:\d\d:\d\d/]);
});
