// How the main screens look. After a change that is meant, record them again with
// `npx playwright test screenshots --update-snapshots`, and look at the new pictures.
import { expect, missOf, PHONE, pairsOf, test } from "./support.js";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

/** Letters keep their room but are not inked, since each machine draws them its own way. */
async function expectLook(page, name) {
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { -webkit-text-fill-color: transparent; }");
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  });
  await expect
    .soft(page)
    .toHaveScreenshot(`${name}.png`, { maxDiffPixelRatio: 0.002, timeout: 20_000 });
}

test("the main screens look as they did", async ({ game, page }) => {
  await game.open("deal=1");
  await game.pick(...pairsOf("deal=1").slice(0, 3));
  await expectLook(page, "duel");

  await game.press("メニュー");
  await game.modal.waitFor();
  await expectLook(page, "menu");

  const small = "cards=12&players=human,easy&tries=3,1&deal=1";
  await game.open(small);
  await game.pick(...missOf(small));
  await game.wait(100);
  await expectLook(page, "characters");

  await page.emulateMedia({ colorScheme: "dark" });
  await game.wait(1200);
  await game.pick(...pairsOf(small));
  await game.wait(100);
  await page.locator(".podium .character").first().waitFor();
  await expectLook(page, "win-in-the-dark");

  await page.emulateMedia({ colorScheme: "light" });
  await game.resize({ width: 960, height: 540 });
  await game.open("cards=16&players=human,master&deal=1");
  await page.locator("#big-screen").click();
  await expectLook(page, "big-screen");
});
