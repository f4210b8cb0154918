import { readFileSync } from "node:fs";
import { generate } from "lean-qr";
import { finishRound, match, mistake, numberedDeck, tap } from "../face-up.js";
import { test as base, expect, Game, NOON, PHONE, violationsIn } from "../support.js";

const rowsOf = (game) => game.page.locator("[data-class-row]");
const linkIn = (game, hook) => game.page.locator(`[data-${hook}]`).inputValue();

const test = base.extend({
  /** Opens a link in a browser of its own. */
  async deviceAt({ browser, complaints, server }, use) {
    const contexts = [];
    await use(async (link, beside) => {
      const context = beside?.page.context() ?? (await browser.newContext({ viewport: PHONE }));
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => complaints.push(`${error}`));
      if (!beside) await page.clock.pauseAt(NOON);
      await page.goto(link);
      const device = new Game(page, server.url);
      await device.ready();
      return device;
    });
    for (const context of contexts) await context.close();
  },
});

test.use({ viewport: PHONE });
test.slow();

/** Moves a device's clock on until it holds, as a relay or the database answers in its own time. */
const soon = (game, expectation) =>
  expect(async () => {
    await game.wait(400);
    await expectation(expect.configure({ timeout: 100 }));
  }).toPass({ intervals: [0], timeout: 20_000 });

async function setWork(game, { words, byRelay, classList = "" }) {
  await game.open(`lang=en${await numberedDeck(words)}`);
  await game.fromMenu("Class work", "New assignment");
  await tap(game, "Unit 1");
  await game.page.getByLabel("Name of the class").fill("5B");
  await game.page.locator("[data-class-list]").fill(classList);
  if (!byRelay) {
    await game.modal.getByText("How it is played").click();
    await game.page.getByRole("switch", { name: "automatically" }).click();
  }
  await game.press("Set the assignment");
  return { pupils: await linkIn(game, "class-link"), own: await linkIn(game, "teacher-link") };
}

async function giveName(pupil, name) {
  await pupil.page.getByLabel("Your name").fill(name);
  await pupil.press("Start");
}

/** Gives her pictures. */
async function start(pupil) {
  const shown = pupil.page.locator("[data-class-picture]");
  await expect(shown).toHaveCount(2);
  const pictures = await shown.evaluateAll((all) => all.map(({ dataset }) => dataset.classPicture));
  await pupil.press("Start");
  await expect(pupil.cards("open").first()).toBeVisible();
  return pictures;
}

async function join(pupil, name) {
  await giveName(pupil, name);
  return start(pupil);
}

async function comeBack(pupil, name, pictures) {
  await giveName(pupil, name);
  for (const picture of pictures)
    await pupil.page.locator(`[data-class-choice="${picture}"]`).click();
}

async function expectNoTraceOf(tablet, name) {
  await expect(tablet.status).toHaveText("Class work");
  await expect(tablet.cards("matched")).toHaveCount(0);
  expect(await tablet.page.locator("body").innerText()).not.toMatch(
    new RegExp(`${name}|\\d / \\d`),
  );
}

/** The page gets a real video stream, of whatever code is held up to it. */
async function cameraOn({ page }) {
  await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    const context = canvas.getContext("2d");
    window.holdUp = (rows) => {
      context.fillStyle = "#ddd";
      context.fillRect(0, 0, 640, 480);
      context.fillStyle = "#222";
      for (const [y, row] of rows.entries())
        for (const [x, isDark] of row.entries())
          if (isDark) context.fillRect(150 + 5 * x, 60 + 5 * y, 5, 5);
    };
    navigator.mediaDevices.getUserMedia = async () => (window.camera = canvas.captureStream());
  });
  return async (text) => {
    const code = generate(text);
    const places = Array.from({ length: code.size }, (_, place) => place);
    await page.waitForFunction(() => window.camera);
    await page.evaluate(
      (rows) => window.holdUp(rows),
      places.map((y) => places.map((x) => code.get(x, y))),
    );
  };
}

test("a shared tablet keeps pupils apart, however one leaves", async ({ game, deviceAt }) => {
  const { pupils } = await setWork(game, { words: 10 });
  const tablet = await deviceAt(pupils);
  const pictures = await join(tablet, "Mia");
  await expect(tablet.page.locator("#reset")).toBeHidden();
  await mistake(tablet, 1, 2);
  await match(tablet, 3);
  await tablet.reload();
  await expect(tablet.cards("matched")).toHaveCount(2);

  await tablet.page.goto("about:blank");
  await tablet.back();
  await tablet.ready();
  await expectNoTraceOf(tablet, "Mia");
  await tablet.reload();
  await expectNoTraceOf(tablet, "Mia");
  await comeBack(
    tablet,
    "mia",
    ["🐶", "🐱", "🐰", "🐘"].filter((one) => !pictures.includes(one)).slice(0, 2),
  );
  await expect(tablet.modal).toContainText("Those are not the two");
  expect(await violationsIn(tablet.page)).toEqual([]);
  await tablet.press("I have no pictures: start afresh");
  await start(tablet);
  await expect(tablet.cards("matched")).toHaveCount(0);

  const secondTab = await deviceAt(pupils, tablet);
  await expectNoTraceOf(tablet, "mia");
  await comeBack(secondTab, "Mia", pictures);
  await expect(secondTab.cards("matched")).toHaveCount(2);
  await secondTab.setHidden(true);
  await secondTab.page.clock.fastForward("11:00");
  await secondTab.setHidden(false);
  await expectNoTraceOf(secondTab, "Mia");
  await secondTab.card(0).click();
  await comeBack(secondTab, "Mia", pictures);
  await expect(secondTab.cards("matched")).toHaveCount(2);
  await secondTab.fromMenu("Dojo");
  await secondTab.modal.locator("[data-dojo-play]").click();
  await expect(secondTab.page.locator("#reset")).toBeVisible();
  await secondTab.fromMenu("Class work", "Unit 1");
  await expectNoTraceOf(secondTab, "Mia");
  await comeBack(secondTab, "Mia", pictures);
  await finishRound(secondTab);
  await finishRound(secondTab);
  await expect(secondTab.modal).toContainText("8 / 10");
  await secondTab.back();
  await expectNoTraceOf(secondTab, "Mia");

  await secondTab.fromMenu("Class work");
  await expect(secondTab.modal).toContainText("1 not known to be received");
  await secondTab.press("Hand in");
  await expectNoTraceOf(secondTab, "Mia");
  await game.page.locator("[data-class-paste]").fill(await linkIn(secondTab, "hand-in"));
  await soon(game, (expect) => expect(rowsOf(game)).toHaveText([/^Mia8\/108\/101$/]));
  await secondTab.modal.getByText("For the teacher").click();
  await secondTab.press("Delete");
  await expect(secondTab.page.locator("[data-hand-in]")).toBeVisible();
  await secondTab.page.getByLabel("To go ahead").fill("Delete all");
  await secondTab.press("Delete");
  await expect(secondTab.modal).toContainText("Deleted from this device");
  expect(JSON.stringify(await secondTab.stored())).not.toMatch(/mia"/i);
});

test("with no relay, a teacher scans her class, settles a doubt, and projects no mark", async ({
  game,
  page,
  deviceAt,
}) => {
  const classList = "No.\tName\tPassword\n1\tRen Ito\thunter22\n2\tCy Mori\tx\n3\tCy Mori\ty";
  const { pupils } = await setWork(game, { words: 4, classList });
  const tablet = await deviceAt(pupils);
  const links = [];
  for (const name of ["１", "Cy Mori"]) {
    await join(tablet, name);
    if (links.length > 0) await mistake(tablet, 1, 2);
    await finishRound(tablet);
    links.push(await linkIn(tablet, "hand-in"));
    await tablet.press("Next pupil");
  }

  const holdUp = await cameraOn(game);
  await tap(game, "Scan QR codes");
  for (const [code, said] of [
    [links[0], "✓ １: Received"],
    ["https://example.com/", "not a hand-in"],
    [links[1], "✓ Cy Mori: Received"],
  ]) {
    await soon(game, async (expect) => {
      await holdUp(code);
      await expect(page.locator(".scanned")).toContainText(said);
    });
  }
  await game.press("Done");
  await game.wait(500);
  expect(await page.evaluate(() => window.camera.active)).toBe(false);
  await expect(game.modal).toContainText("1 of 3 handed in · 1 to check");
  expect(await violationsIn(page)).toEqual([]);
  await page.locator("[data-class-doubt]").getByRole("button", { name: "3 Cy Mori" }).click();
  await soon(game, (expect) =>
    expect(rowsOf(game)).toHaveText([/^1 Ren Ito4\/4/, /^3 Cy Mori2\/4/]),
  );

  const download = page.waitForEvent("download");
  await game.press("CSV");
  expect((await download).suggestedFilename()).toBe("5B Unit 1.csv");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("1,Ren Ito,1,4,4,4");

  await game.press("Projector");
  await expect(game.modal).toContainText("2 of 3 handed in");
  await game.reload();
  await game.press("Show how it went");
  await expect(game.modal).toContainText(/Ren Ito.*word 1/s);
  await expect(game.modal).not.toContainText(/Cy Mori|\d\/4/);
  await game.back();
  await expect(game.modal).toHaveCount(0);

  await game.fromMenu("Class work", "Projector");
  await game.press("Teacher’s table");
  await expect(rowsOf(game)).toHaveCount(0);
  await game.press("Show the marks");
  await expect(rowsOf(game)).toHaveCount(2);
  await game.fromMenu("Class work", "5B");
  await expect(page.locator("[data-term-row]")).toHaveText([
    "1 Ren Ito4",
    "2 Cy Mori–",
    "3 Cy Mori2",
  ]);
  expect(await violationsIn(page)).toEqual([]);
  await game.press("3 Cy Mori");
  await expect(game.modal).toContainText(/Unit 1.*2\/4.*word 1/s);
});

test("homework is sent, received on her other device, mended and closed", async ({
  game,
  page,
  deviceAt,
}) => {
  const { pupils, own } = await setWork(game, { words: 4, byRelay: true });
  await page.close();
  const pupil = await deviceAt(pupils);
  await expect(pupil.modal).toContainText("through 127.0.0.1");
  const pictures = await join(pupil, "Mia");
  await finishRound(pupil);
  await soon(pupil, (expect) => expect(pupil.page.locator("[data-delivery=sent]")).toBeVisible());
  await expect(pupil.page.locator("[data-hand-in]")).toBeVisible();
  await pupil.press("Play again");
  await expect(pupil.cards("open")).toHaveCount(8);
  await match(pupil, 1);
  await pupil.page.goto("about:blank");

  const teacher = await deviceAt(own);
  await soon(teacher, (expect) => expect(rowsOf(teacher)).toHaveText([/^Mia4\/4/]));
  expect(teacher.page.url()).not.toContain(/teacher=(\w+)/.exec(own)[1]);
  await teacher.reload();
  await tap(teacher, "Edit this assignment");
  await teacher.page.getByLabel("Row 4, second card").fill("語 four");
  await teacher.press("Save");
  await expect(teacher.modal).toContainText("Send your class the new link");
  await expect(teacher.page.locator("[data-class-link]")).not.toHaveValue(pupils);
  await expect(rowsOf(teacher)).toHaveCount(1);

  await pupil.page.goto(await linkIn(teacher, "class-link"));
  await comeBack(pupil, "Mia", pictures);
  await expect(pupil.page.locator('[data-face="語 four"]')).toBeVisible();
  await pupil.reload();
  await expect(pupil.cards("matched")).toHaveCount(2);
  await pupil.press("Pause");
  await soon(pupil, (expect) =>
    expect(pupil.page.locator("[data-delivery=received]")).toBeVisible(),
  );
  await expect(pupil.page.locator("[data-hand-in]")).toHaveCount(0);
  await pupil.press("Continue");
  await teacher.page.getByRole("switch", { name: "Close this assignment" }).click();
  await expect(pupil.modal).toContainText("Your teacher has closed this assignment");
  await expect(pupil.modal.getByRole("button", { name: "Continue" })).toHaveCount(0);
});

test("a built-in theme is set as work, in a language that pupils can read", async ({
  game,
  page,
  deviceAt,
}) => {
  await game.open();
  await game.fromMenu("クラスの課題", "課題を出す");
  await game.modal.locator("summary", { hasText: "英語" }).click();
  await tap(game, "曜日");
  await game.press("課題を作る");
  await page.getByRole("switch", { name: "ひらがな" }).click();
  await soon(game, (expect) =>
    expect(page.locator("[data-class-link]")).toHaveValue(/lang=ja-Hira/),
  );
  const pupil = await deviceAt(await linkIn(game, "class-link"));
  await expect(pupil.modal).toContainText("7くみの なかま");
  await pupil.page.keyboard.press("Escape");
  await pupil.card(0).click();
  await expect(pupil.modal).toContainText("なまえか しゅっせきばんごう");
  await expect(pupil.cards("up")).toHaveCount(0);
});

test("a list of bare English words gets pictures on its way to being set, and a long link is said to be", async ({
  game,
  page,
}) => {
  await game.open("lang=en");
  await game.fromMenu("Class work", "New assignment", "Make cards");
  const nonsense = Array.from({ length: 150 }, (_, row) =>
    [3, 7].map((side) => ((row + 9) ** side * 7919).toString(36).slice(0, 8)).join("\t"),
  );
  const list = game.modal.locator("textarea").first();
  await list.fill("dog\ncat\nred\nMonday");
  await tap(game, "Pair with pictures");
  await expect(list).toHaveValue(/🐶/);
  await list.fill(nonsense.join("\n"));
  await game.wait(500);
  await game.modal.locator(".actions .primary").click();
  await expect(game.modal).toContainText("too long for Google Classroom");
  await page.getByLabel("Last row").fill("40");
  await expect(game.modal).not.toContainText("too long");

  const csv = "No.,Name,Password\n1,Ann Lee,hunter22\n2,Bo Park,swordfish";
  await game.modal
    .locator("input[type=file]")
    .setInputFiles({ name: "5B.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await expect(page.locator("[data-class-list]")).toHaveValue("1 Ann Lee\n2 Bo Park");
  await expect(game.modal).toContainText(
    "2 pupils. 1 heading row left out. 1 other column will not be kept.",
  );
  expect(await violationsIn(page)).toEqual([]);
  await game.press("Set the assignment");
  expect((await linkIn(game, "class-link")).length).toBeLessThan(2024);
  await tap(game, "Edit this assignment");
  await game.press("Delete this assignment");
  await game.press("Delete");
  await soon(game, (expect) => expect(game.modal).toContainText("0 assignments · 2 pupils"));
});

test("a class that is made before any work is there after a reload, and takes the work", async ({
  game,
  page,
}) => {
  await game.open(`lang=en${await numberedDeck(4)}`);
  await game.fromMenu("Class work", "New class");
  await page.getByLabel("Name of the class").fill("6A");
  await page.locator("[data-class-list]").fill("1 Ann\n2 Bo");
  await game.press("Save");
  await soon(game, (expect) => expect(game.modal).toContainText(/6A.*2 pupils/s));
  await game.reload();
  await game.press("New assignment");
  await tap(game, "Unit 1");
  await expect(game.modal).toContainText(/word 1.*word 4/s);
  await game.press("Set the assignment");
  await expect(game.modal).toContainText(/6A.*0 of 2 handed in/s);
});

test("a pupil's tablet goes on from class work to a room's game", async ({ game, deviceAt }) => {
  const { pupils } = await setWork(game, { words: 4 });
  const tablet = await deviceAt(pupils);
  await expect(tablet.page.getByLabel("Your name")).toBeVisible();
  await tablet.fromMenu("Play remotely", "Make a room");
  const guest = await deviceAt(await linkIn(tablet, "room-link"));
  await guest.page.locator("[data-room-join]").click();
  await expect(tablet.page.locator(".roster li")).toHaveCount(2);
  await tablet.page.locator("[data-room-start]").click();
  await expect(tablet.page.locator(".seat .name")).toHaveCount(2);
});
