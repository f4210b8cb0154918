import { launchOptions } from "../../../scripts/harness/chromium.js";
import { expect, Game, pairsOf, test } from "../support.js";

// Playwright turns the cache off, and loses track of a page that comes back from it.
test.use({
  now: null,
  launchOptions: { ...launchOptions(), ignoreDefaultArgs: ["--disable-back-forward-cache"] },
});

/** The clock is the real one here, so this is a game that time does not change. */
const QUERY = "deal=1";

test("back from the cache, a game goes on unless another tab has taken it", async ({
  game,
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  const run = (expression) =>
    devtools.send("Runtime.evaluate", { expression }).then(
      ({ result }) => result.value,
      () => undefined,
    );
  const textOf = (selector) => run(`document.querySelector("${selector}").textContent`);
  const pick = (card) => run(`document.querySelector("[data-card='${card}']").click()`);
  const leave = async () => {
    await run(`location.href = "?cards=4"`);
    await expect.poll(() => run("location.search")).toBe("?cards=4");
  };
  const comeBack = async () => {
    await run("history.back()");
    await expect.poll(() => run("window.isSamePage")).toBe(true);
  };
  const order = pairsOf(QUERY);

  await game.open(QUERY);
  // With the database open, which must not keep the page out of the cache.
  await game.fromMenu("記録");
  await expect(game.modal).toContainText("まだ記録がありません");
  await page.keyboard.press("Escape");
  await game.pick(...order.slice(0, 2));
  await run("window.isSamePage = true");
  await leave();
  await comeBack();
  for (const card of order.slice(2, 4)) await pick(card);
  expect(await textOf("[data-score]")).toBe("2");

  await leave();
  const other = new Game(await context.newPage(), game.url);
  await other.open();
  await other.button("続きから").click();
  await expect(other.score(1)).toHaveText("2");
  await comeBack();
  await expect.poll(() => textOf("#panel")).toContain("別のタブ");
});
