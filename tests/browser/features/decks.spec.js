import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { makeDeck } from "../../../web/household/decks/deck.js";
import { encodeDeck } from "../../../web/household/decks/payload.js";
import { expect, Game, test, violationsIn } from "../support.js";

const ROWS = [
  ["漢字[かんじ]", "kanji"],
  ["猫", "<img src=x onerror=alert(1)>"],
  ["🍎", "🍎"],
];
const LIST = "Animals\n日本語,英語\n漢字[かんじ],kanji\n猫,<img src=x onerror=alert(1)>\n🍎";
const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url).pathname;
const fragmentOf = async (rows) => `#deck=${await encodeDeck(makeDeck("Test", rows))}`;

/** Without waiting for the guard against double taps, which has its own tests. */
const press = (game, name) => game.modal.getByRole("button", { name }).first().click();

async function remove(game, name) {
  await press(game, name);
  await game.modal.locator(".message .grave").click();
}

/** Until its message shows, the button still undoes the change before. */
async function undo(game, message) {
  await expect(game.modal).toContainText(message);
  await press(game, "Undo");
}

/** Everything that is stored, as text. */
const allStored = (page) =>
  page.evaluate(async () => {
    const answerTo = (request) =>
      new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const database = await answerTo(indexedDB.open("shinkei-suijaku:household"));
    const decks = await answerTo(database.transaction("rows").objectStore("rows").getAll());
    database.close();
    return JSON.stringify([decks, localStorage]);
  });

const previewed = (page) =>
  page
    .locator("[data-deck-row]")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("[data-side]")].map(({ value }) => value)),
    );

async function openEditor(game, list, query = "lang=en") {
  await game.open(`${query}#decks`);
  await game.page.locator("[data-deck-text]").fill(list);
}

const entries = (page) => page.locator("[data-library-deck]");
const linkIn = (page) => page.locator("[data-deck-link]").inputValue();
const listField = (page) => page.locator("[data-deck-text]");

async function makeAnimals(game, query) {
  await openEditor(game, LIST, query);
  await press(game, /^Save$/);
  await expect(entries(game.page)).toHaveCount(1);
}

test("a pasted list is a link that plays elsewhere, and a newer link updates it there", async ({
  game,
  page,
  browser,
}) => {
  await makeAnimals(game, "lang=en&players=human,master");
  await press(game, "Send");
  await expect(game.modal).toContainText("Alone, all 3 pairs, different each time");
  const first = await linkIn(page);
  expect(first).toContain("?players=human&");

  const pupil = new Game(await browser.newPage(), first.replace("?", "?pace=manual&"));
  await pupil.open();
  expect((await pupil.clear(ROWS)).sort()).toEqual(ROWS.flat().sort());
  await expect(pupil.page.locator("[data-card] img")).toHaveCount(0);
  await expect(pupil.modal.locator(".pair-list li")).toHaveCount(3);

  await page.goBack();
  await press(game, "Edit");
  await expect(page.locator("#modal-title")).toContainText(/Editing.*Animals/);
  await listField(page).fill(`${LIST}\n犬,dog`);
  await press(game, "Send");
  await expect(game.modal).toContainText("the old ones play the old words");
  await expect(game.modal).toContainText("all 4 pairs");
  await pupil.page.goto(await linkIn(page));
  await expect(pupil.notice).toContainText("Updated");
  await pupil.page.goto(first);
  await expect(pupil.page.locator("[data-card]")).toHaveCount(6);
  await pupil.notice.getByRole("button", { name: "Play that" }).click();
  await expect(pupil.page.locator("[data-card]")).toHaveCount(8);
  await expect(pupil.notice).toBeEmpty();
  await pupil.page.goto(`${game.url}?lang=en#library`);
  await expect(entries(pupil.page)).toHaveText([/Animals.*4 pairs/s]);
  await pupil.page.close();
});

test("a cut link says so, and plays none of the deck", async ({ game, page }) => {
  await game.open(`lang=en${(await fragmentOf(ROWS)).slice(0, -9)}`);
  await expect(game.notice).toContainText("cut or altered");
  await expect(page.locator("[data-card]")).toHaveCount(54);
  await game.open("lang=en&deck=d-unknown");
  await expect(game.notice).toContainText("These cards are not here");
});

test("where storage is blocked a deck still plays, and the page says it is not kept", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await openEditor(game, LIST);
  await press(game, "Start");
  await expect(page.locator("[data-card]")).toHaveCount(6);
  await expect(game.notice).toContainText("not saved yet");
});

test("an edit outlasts Back and a reload, touches no other deck, and can be undone", async ({
  game,
  page,
}) => {
  await makeAnimals(game);
  await press(game, "Edit");
  await listField(page).fill("a,1\nb,2");
  await game.reload();
  await expect(page.locator("#modal-title")).toContainText(/Editing.*Animals/);
  await expect(listField(page)).toHaveValue("a,1\nb,2");
  await page.goBack();
  await press(game, "Make cards");
  await expect(listField(page)).toHaveValue("");
  await listField(page).fill("c,3\nd,4");
  await press(game, /^Save$/);
  await expect(entries(page)).toHaveCount(2);
  await expect(entries(page).filter({ hasText: "Animals" })).toContainText("3 pairs");

  await remove(game, "Discard");
  await expect(entries(page).filter({ hasText: "not saved" })).toHaveCount(0);
  await undo(game, "Discarded the draft");
  await expect(entries(page).filter({ hasText: "not saved" })).toContainText("Animals");
  await press(game, "Changes not saved yet");
  await listField(page).waitFor();
  await press(game, /^Save$/);
  await expect(entries(page).filter({ hasText: "Animals" })).toContainText("2 pairs");
  await undo(game, "Send its new link");
  await expect(entries(page).filter({ hasText: "Animals" })).toContainText("3 pairs");
  const { x, y } = await game.modal.getByRole("button", { name: "Delete: Animals" }).boundingBox();
  await press(game, "Delete: Animals");
  await game.wait(600);
  await page.mouse.click(x + 5, y + 5);
  await expect(entries(page)).toHaveCount(2);
  await remove(game, "Delete: Animals");
  await expect(entries(page)).toHaveCount(1);
  await undo(game, "Deleted");
  await expect(entries(page)).toHaveCount(2);
});

test("Reset deals an edited deck's new words, and a saved game keeps its own", async ({
  game,
  page,
}) => {
  await openEditor(game, LIST, "lang=en&pace=manual");
  await press(game, "Start");
  await expect(page.locator("[data-card]")).toHaveCount(6);
  await game.pick(0);
  const face = await game.card(0).getAttribute("data-face");
  await game.fromMenu("Animals");
  await press(game, /^Edit$/);
  await listField(page).fill("a,b\nc,d\ne,f\ng,h");
  await press(game, /^Save$/);
  await expect(listField(page)).toBeHidden();
  await expect(game.modal).toContainText("4 pairs");

  await game.open("lang=en");
  await game.press("Continue");
  await expect(game.card(0)).toHaveAttribute("data-face", face);
  await game.press("Reset game");
  await expect(page.locator("[data-card]")).toHaveCount(8);

  await game.fromMenu("Word cards");
  await remove(game, "Delete");
  await expect(game.modal).toContainText("Deleted");
  await expect(page.locator("[data-card]")).toHaveCount(54);
  await game.reload();
  await expect(game.modal).toContainText("Your decks");
  await expect(entries(page)).toHaveCount(0);
  expect(await allStored(page)).not.toMatch(/Animals|kanji/);
});

test("a huge paste is refused, and stays out of the field on this visit and the next", async ({
  game,
  page,
}) => {
  await openEditor(game, "a,b\n".repeat(500_000));
  for (const _ of ["this", "the next"]) {
    await expect(game.modal.locator(".editor-status")).toContainText("5,000");
    await expect(listField(page)).toHaveValue("");
    await page.keyboard.press("Escape");
    await game.fromMenu("Word cards");
    await press(game, "Draft");
    await listField(page).waitFor();
    await game.reload();
  }
});

test("files: Shift_JIS opens, and what cannot be read says what to do", async ({ game, page }) => {
  await openEditor(game, "");
  const chooser = page.locator("[data-deck-file]");
  await chooser.setInputFiles(fixture("lists/shift-jis.csv"));
  await expect(page.locator("[data-side]").first()).toHaveValue("犬");
  for (const [name, content, advice] of [
    ["words.xlsx", "PK\x03\x04", "damaged"],
    ["words.pdf", "%PDF-1.7", "Copy the words"],
    ["words.csv", "a,b\n".repeat(600_000), "up to 2 MB"],
  ]) {
    await chooser.setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
    await expect(game.modal.locator(".message")).toContainText(new RegExp(`${name}: .*${advice}`));
  }
  expect(await previewed(page)).toHaveLength(4);
});

test("photos are turned upright, scaled and stripped, and travel only in a file", async ({
  game,
  page,
}) => {
  await openEditor(game, "");
  const wide = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 600 });
    return canvas.toDataURL("image/jpeg").split(",")[1];
  });
  // An Exif block that says "turn a quarter", with something private after it.
  const tags = Buffer.from(
    "4578696600004d4d002a00000008000101120003000000010006000000000000",
    "hex",
  );
  const exif = Buffer.concat([tags, Buffer.from("35.68N 139.76E")]);
  const plain = Buffer.from(wide, "base64");
  const marker = Buffer.from([0xff, 0xe1, 0, exif.length + 2]);
  const turned = Buffer.concat([plain.subarray(0, 2), marker, exif, plain.subarray(2)]);
  await page
    .locator("[data-deck-file]")
    .setInputFiles(
      Object.entries({ "a.jpg": turned, "bad.heic": Buffer.from("?"), "b.jpg": plain }).map(
        ([name, buffer]) => ({ name, mimeType: "image/jpeg", buffer }),
      ),
    );
  await expect(game.modal.locator(".message")).toContainText(
    /Opened 2 files. bad.heic: This browser/,
  );
  await page.getByLabel("Caption of photo 2").fill("night");
  await expect(game.modal).toContainText("Photos never go in a link");
  await expect.poll(() => allStored(page)).toContain("night");
  await game.reload();
  const photos = page.locator("[data-deck-row] img");
  await expect(photos.first()).toHaveJSProperty("naturalHeight", 480);
  await expect(photos.first()).toHaveJSProperty("naturalWidth", 240);
  await expect(page.locator("[data-deck-link]")).toHaveCount(0);

  await press(game, "Send");
  const download = page.waitForEvent("download");
  await press(game, "Save as a file");
  const text = readFileSync(await (await download).path(), "utf8");
  const { rows } = JSON.parse(text);
  expect(rows[1][1]).toBe("night");
  expect(Buffer.from(rows[0][0].photo.split(",")[1], "base64").toString("latin1")).not.toMatch(
    /Exif|139\.76/,
  );

  await page.goBack();
  await game.open("lang=en&pace=manual#library");
  await remove(game, "Delete");
  await expect(entries(page)).toHaveCount(0);
  const file = { name: "deck.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await game.modal.locator("input[type=file]").setInputFiles(file);
  await expect(entries(page)).toContainText("received");
  await press(game, "Start");
  await expect(page.locator("[data-card]")).toHaveCount(4);
  expect(new Set(await game.clear([])).size).toBe(3);
  expect(page.url()).not.toContain("#");
});

test("the code on screen reads back as the link", async ({ game, page }) => {
  await openEditor(game, readFileSync(fixture("lists/thirty-words.txt"), "utf8"));
  await press(game, "Send");
  await page.locator("select[name=Game]").selectOption({ label: "Time attack" });
  const link = page.locator("[data-deck-link]");
  await expect(link).toHaveValue(/\?mode=time-attack&deck=d-\w+&.*lang=en#deck=/);
  const { size, pixels } = await page.locator("dialog canvas").evaluate((code) => {
    const side = code.width * 2;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.imageSmoothingEnabled = false;
    pen.drawImage(code, 0, 0, side, side);
    return { size: side, pixels: pen.getImageData(0, 0, side, side).data.join() };
  });
  expect(jsQR(Uint8ClampedArray.from(pixels.split(",")), size, size).data).toBe(
    await link.inputValue(),
  );

  await press(game, "Fill the screen");
  expect((await page.locator("dialog canvas").boundingBox()).height).toBeGreaterThan(600);
});

test("no axe violations in the editor, handing out, the library or a result's pairs", async ({
  game,
  page,
}) => {
  const check = async () => expect(await violationsIn(page)).toEqual([]);
  await game.open("players=human&pace=manual#library&decks");
  await listField(page).fill(`${LIST}\n犬,${"x".repeat(81)}`);
  await check();
  await press(game, "送る");
  await page.locator("dialog canvas").waitFor();
  await check();
  await page.goBack();
  await entries(page).waitFor();
  await check();
  await press(game, "はじめる");
  await expect(page.locator("[data-card]")).toHaveCount(6);
  await game.clear(ROWS);
  await game.modal.locator(".pair-list").waitFor();
  await check();
});
