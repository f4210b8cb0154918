import { expect, PHONE, test, violationsIn } from "../support.js";

test.use({ viewport: PHONE });

const previewed = (page) =>
  page
    .locator("[data-deck-row]")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("[data-side]")].map(({ value }) => value).join("="),
      ),
    );

async function paste(game, list) {
  await game.open("lang=en#decks");
  await game.page.locator("[data-deck-text]").fill(list);
}

const answer = (game, name) =>
  game.page.locator(".list-question").getByRole("button", { name }).click();

test("each question is one tap to answer, and the answers outlast a reload", async ({
  game,
  page,
}) => {
  await paste(game, "Wort,Lesung,Sinn\n山,やま,Berg\n川,かわ,Fluss");
  await game.press("Send");
  await expect(game.modal).toContainText("Answer the question about the list first.");
  await expect(page.locator("[data-deck-link]")).toHaveCount(0);
  await answer(game, "Yes");
  await answer(game, "山 ↔ Berg");
  await expect(page.locator(".list-asking")).toBeFocused();
  await game.reload();
  await expect.poll(() => previewed(page)).toEqual(["山=Berg", "川=Fluss"]);
  await expect(page.locator(".list-question")).toHaveCount(0);
  await page.getByText("How it was read").click();
  await page.getByRole("button", { name: "Lesung" }).click();
  expect(await previewed(page)).toEqual(["山=やま", "川=かわ"]);

  await page.locator("[data-deck-text]").fill("a is 1\nb is 2");
  await page.getByLabel("Or type one").pressSequentially(" is ");
  expect(await previewed(page)).toEqual(["a=1", "b=2"]);
  await page.locator("[data-deck-text]").fill("#html:true\ncaf&eacute; &hearts;\t&lt;b&gt;");
  expect(await previewed(page)).toEqual(["café ♥=<b>"]);
});

test("a file in a doubtful encoding offers its own words to choose from", async ({
  game,
  page,
}) => {
  await paste(game, "");
  const buffer = Buffer.from("niño,boy\nsol,sun\nmar,sea", "latin1");
  await page.locator("[data-deck-file]").setInputFiles({ name: "a.csv", mimeType: "", buffer });
  await expect(game.modal).toContainText("Check the file’s encoding");
  expect(await previewed(page)).toEqual(["sol=sun", "mar=sea"]);
  await answer(game, "niño");
  expect(await previewed(page)).toEqual(["niño=boy", "sol=sun", "mar=sea"]);
  await expect(page.getByLabel("Encoding", { exact: false }).last()).toHaveValue("Windows-1252");
});

test("a workbook's sheet shows only its pairs, and takes another row", async ({ game, page }) => {
  await paste(game, "");
  const book = new URL("../../fixtures/lists/two-sheets.xlsx", import.meta.url).pathname;
  await page.locator("[data-deck-file]").setInputFiles(book);
  await page.getByRole("button", { name: "Unit 3" }).click();
  await expect(page.locator(".list-preview").getByText("名詞")).toBeHidden();
  await expect(page.locator(".list-preview select:visible")).toHaveCount(0);
  await page.getByRole("button", { name: "Add a row" }).click();
  await page.keyboard.type("dog");
  await page.keyboard.press("Tab");
  await page.keyboard.type("犬");
  await expect(page.locator("[data-deck-link]")).toHaveCount(1);
  expect(await previewed(page)).toEqual(["apple=りんご", "run=走る", "big=大きい、広い", "dog=犬"]);
});

test("1,300 rows give a range, or two decks", async ({ game, page }) => {
  await paste(game, Array.from({ length: 1300 }, (_, row) => `w${row},語${row}`).join("\n"));
  await expect(page.locator("[data-deck-row]")).toHaveCount(650);
  await page.locator(".list-question button").last().click();
  await expect(page.locator("[data-library-deck]")).toContainText(["650 pairs", "650 pairs"]);
});

test("rows are corrected key by key, emptied and removed", async ({ game, page }) => {
  await paste(game, `a,1\nb,${"x".repeat(81)}\nc,1\nd\ne,5`);
  await expect(game.modal).toContainText("Rows with “1” are never dealt together.");
  await page.getByLabel("Row 2, second card").fill("");
  await page.keyboard.type("two, or 2");
  await page.getByLabel("Row 4, first card").fill("");
  await page.getByLabel("Row 1, first card").focus();
  expect(await previewed(page)).toEqual(["a=1", "b=two, or 2", "c=1", "e=5"]);
  await game.press("Delete row 1");
  expect(await previewed(page)).toEqual(["b=two, or 2", "c=1", "e=5"]);
  await game.press("Delete row 1");
  for (const _ of [1, 2]) await game.press("Undo");
  await expect(page.locator("[data-deck-text]")).toHaveValue('a,1\nb,"two, or 2"\nc,1\ne,5');
});

test("a wide sheet with a question has no axe violations, and does not widen its screen", async ({
  game,
  page,
}) => {
  await paste(game, `Title\nNo,word,reading,English\n1,山,やま,hill\n2,川,かわ,${"x".repeat(81)}`);
  await page.getByText("How it was read").click();
  expect(await violationsIn(page, ".list-preview")).toEqual([]);
  const { x, width } = await page.locator(".list-sheet").boundingBox();
  expect(x + width).toBeLessThan(PHONE.width);
});
