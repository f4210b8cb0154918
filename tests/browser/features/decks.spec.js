import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import jsQR from "jsqr";
import { makeDeck } from "../../../web/features/decks/deck.js";
import { encodeDeck } from "../../../web/features/decks/link.js";
import { expect, Game, PHONE, test } from "../support.js";

const ROWS = [
  ["漢字[かんじ]", "kanji"],
  ["猫", "<img src=x onerror=alert(1)>"],
  ["🍎", "🍎"],
];
const LIST = "Animals\n日本語,英語\n漢字[かんじ],kanji\n猫,<img src=x onerror=alert(1)>\n🍎";
const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url).pathname;
const fragmentOf = async (rows) => `#deck=${await encodeDeck(makeDeck("Test", rows))}`;

/** Without waiting for the guard against double taps, which has its own tests. */
const press = (game, name) =>
  game.modal.getByRole("button", { name }).first().dispatchEvent("click");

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

async function openLibrary(game) {
  await game.page.locator("#menu").dispatchEvent("click");
  await game.page.locator("[data-way=decks]").dispatchEvent("click");
  await game.page.locator("dialog.library").waitFor();
}

/** Turns every card of a game at the manual pace, and then takes the pairs. Returns the faces. */
const clear = (page, rows) =>
  page.evaluate((pairs) => {
    const cards = [...document.querySelectorAll("[data-card]")];
    cards.sort((a, b) => a.dataset.card - b.dataset.card);
    const faces = [];
    for (let at = 0; at < cards.length; at += 2) {
      for (const index of [at, at + 1]) {
        cards[index].click();
        faces[index] = cards[index].dataset.face;
      }
      if (cards[at].dataset.state === "up") cards[at].click();
    }
    for (const [front, back] of pairs) {
      for (const index of [faces.indexOf(front), faces.lastIndexOf(back)]) cards[index]?.click();
    }
    return faces;
  }, rows);

test("a pasted list is a link that plays in a browser that has never seen it", async ({
  game,
  page,
  browser,
}) => {
  await openEditor(game, LIST, "lang=en&players=human&pace=manual");
  expect(await previewed(page)).toEqual(ROWS);
  await expect(game.modal).toContainText("Heading: 日本語 / 英語");
  const link = await page.locator("[data-deck-link]").inputValue();

  const pupil = new Game(await browser.newPage(), link);
  await pupil.open();
  expect((await clear(pupil.page, ROWS)).sort()).toEqual(ROWS.flat().sort());
  await expect(pupil.page.locator("[data-card] rt")).toHaveText("かんじ");
  await expect(pupil.page.locator("[data-card] img")).toHaveCount(0);
  const misses = await pupil.modal.locator(".pair-list li small").allTextContents();
  expect(misses).toHaveLength(3);
  expect(misses).toEqual(misses.toSorted().reverse());

  await pupil.page.keyboard.press("Escape");
  await pupil.page.locator("#menu").dispatchEvent("click");
  await expect(pupil.button("Add to your cards")).toBeVisible();
  await press(pupil, "Add to your cards");
  await expect(pupil.modal).toContainText("Added");
  await openLibrary(pupil);
  await expect(pupil.modal.locator(".own-decks li")).toHaveText([/Animals3 pairs/]);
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
  await expect(game.modal).toContainText("The draft could not be saved");
  await press(game, "Play");
  await expect(page.locator("[data-card]")).toHaveCount(6);
  await expect(game.notice).toContainText("cannot store the cards");
});

test("rows are corrected and removed, and the draft survives a reload", async ({ game, page }) => {
  await openEditor(game, `a,1\nb,${"x".repeat(81)}\nc,1\nd`);
  await expect(game.modal).toContainText("Rows that cannot be used: 2.");
  await expect(game.modal).toContainText("Rows with “1” are never dealt together.");
  await page.getByLabel("Row 2, second card").fill("two,\n2");
  await page.getByLabel("Row 4, first card").fill("e");
  await press(game, "Remove row 1");
  expect(await previewed(page)).toHaveLength(3);
  await press(game, "Undo");
  await game.reload();
  await expect(page.locator("[data-deck-link]")).toBeVisible();
  expect(await previewed(page)).toEqual([
    ["a", "1"],
    ["b", "two,\n2"],
    ["c", "1"],
    ["e", "e"],
  ]);

  await page.locator("[data-deck-text]").fill("犬 dog x\n猫 cat y");
  await game.modal.locator("summary").dispatchEvent("click");
  await page.getByLabel("Separator").selectOption(" ");
  await page.locator("select[name='Second card']").selectOption("2");
  await page.getByLabel("The first row is a heading").dispatchEvent("click");
  expect(await previewed(page)).toEqual([["猫", "y"]]);
  await expect(page.locator("[data-deck-link]")).toHaveCount(0);
  await expect(game.modal).toContainText("A game needs two pairs");
});

test("a game goes on after its deck was edited and deleted, and deleting is undone", async ({
  game,
  page,
}) => {
  await openEditor(game, LIST, "lang=en&pace=manual");
  await expect(page.locator("[data-deck-row]").last()).toContainText("Only one side");
  await press(game, "Play");
  await expect(page.locator("[data-card]")).toHaveCount(6);
  await game.pick(0);
  const face = await game.card(0).getAttribute("data-face");

  await openLibrary(game);
  await press(game, "Edit");
  await page.locator("[data-deck-text]").fill("a,b\nc,d");
  await press(game, "Save");
  const decks = page.locator(".own-decks li");
  await expect(decks).toHaveText([/Animals2 pairs/]);
  await press(game, "Delete");
  await expect(decks).toHaveCount(0);
  await press(game, "Undo");
  await expect(decks).toHaveCount(1);
  await press(game, "Delete");
  await expect(decks).toHaveCount(0);

  await game.open("lang=en");
  await game.button("Continue").click();
  await expect(game.card(0)).toHaveAttribute("data-face", face);

  await clear(page, ROWS);
  await expect(game.button("Play again")).toBeVisible();
  await game.open("lang=en");
  await game.fromMenu("Records");
  await expect(page.locator("[data-standing]")).toContainText("Animals");
  await press(game, /^Review/);
  await expect(page.locator("dialog.review .pair-list")).toContainText("kanji");
  await page.evaluate(() => {
    navigator.share = async ({ url }) => Object.assign(window, { sharedLink: url });
  });
  await press(game, "Share");
  expect(await page.evaluate(() => window.sharedLink)).toContain("#deck=");
});

test("files: Shift_JIS opens, and what cannot be read says what to do", async ({ game, page }) => {
  await openEditor(game, "");
  const chooser = page.locator("[data-deck-file]");
  await chooser.setInputFiles(fixture("lists/shift-jis.csv"));
  await expect(page.locator("[data-side]").first()).toHaveValue("犬");
  for (const [name, content, advice] of [
    ["words.xlsx", "PK\x03\x04", "save it as CSV"],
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
  await page.getByLabel("Row 2, second card").fill("night");
  await expect(game.modal).toContainText("Photos never go in a link");
  await game.reload();
  const photos = page.locator("[data-deck-row] img");
  await expect(photos.first()).toHaveJSProperty("naturalHeight", 480);
  await expect(photos.first()).toHaveJSProperty("naturalWidth", 240);
  await expect(page.locator("[data-deck-link]")).toHaveCount(0);

  await press(game, "Hand out");
  const download = page.waitForEvent("download");
  await press(game, "Save as a file");
  const text = readFileSync(await (await download).path(), "utf8");
  const { rows } = JSON.parse(text);
  expect(rows[1][1]).toBe("night");
  expect(Buffer.from(rows[0][0].photo.split(",")[1], "base64").toString("latin1")).not.toMatch(
    /Exif|139\.76/,
  );

  await openEditor(game, "", "lang=en&pace=manual");
  const file = { name: "deck.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("[data-deck-file]").setInputFiles(file);
  await expect(photos).toHaveCount(2);
  await press(game, "Play");
  await expect(page.locator("[data-card]")).toHaveCount(4);
  expect(new Set(await clear(page, [])).size).toBe(3);
  expect(page.url()).not.toContain("#");
});

test("the code on screen reads back as the link, and print has every card and a key", async ({
  game,
  page,
}) => {
  await openEditor(game, readFileSync(fixture("lists/thirty-words.txt"), "utf8"));
  await press(game, "Hand out");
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

  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await press(game, "Print");
  await page.locator("[data-printed]").waitFor();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#sheets section > div:visible")).toHaveCount(60);
  await expect(page.locator("#sheets li").first()).toHaveText("図書館library");
  await expect(page.locator("main")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await press(game, "Fill the screen");
  expect((await page.locator("dialog canvas").boundingBox()).height).toBeGreaterThan(600);
});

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

  test("a pair just found can be read, and then goes back into its cards", async ({
    game,
    page,
  }) => {
    const rows = LONG.slice(0, 12);
    await game.open(`cards=24&deal=1&pace=manual${await fragmentOf(rows)}`);
    const faces = await clear(page, []);
    await game.reload();
    await game.pick(...rows[1].map((side) => faces.indexOf(side)));
    await expect(game.cards("matched").locator(".grown")).toHaveCount(2);
    await game.wait(1500);
    for (const card of await game.cards("matched").all()) {
      const [outer, inner] = [await card.boundingBox(), await card.locator(".label").boundingBox()];
      expect(inner.width <= outer.width && inner.height <= outer.height).toBe(true);
    }
  });
});

test("cards are read aloud by local voices only, each in its language", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.lang} ${text}`);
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
  await page.locator("#menu").dispatchEvent("click");
  expect(await page.evaluate(() => window.said)).toEqual([]);
  await page.getByRole("switch", { name: "Read aloud" }).dispatchEvent("click");
  await game.reload();
  await clear(page, []);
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

test.describe("with the real clock, which axe needs", () => {
  test.use({ now: null });

  test("no axe violations in the editor, handing out, the library or a deck's cards", async ({
    game,
    page,
  }) => {
    const check = async () => {
      const axe = new AxeBuilder({ page }).setLegacyMode();
      const { violations } = await axe
        .options({ rules: { "label-content-name-mismatch": { enabled: true } } })
        .analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    };
    await openEditor(game, `${LIST}\n犬,${"x".repeat(81)}`, "pace=manual");
    await game.modal.locator("summary").dispatchEvent("click");
    await check();
    await press(game, "くばる");
    await page.locator("dialog canvas").waitFor();
    await check();
    await openLibrary(game);
    await check();
    await press(game, "Animals");
    await expect(page.locator("[data-card]")).toHaveCount(6);
    await clear(page, ROWS);
    await check();
  });
});
