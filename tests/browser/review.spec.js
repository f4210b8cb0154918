import { expect, pairsOf, test } from "./support.js";

const DECK = "faces=letters&cards=12&deal=1";
const [a1, a2, b1, b2, c1, c2, ...rest] = pairsOf(DECK);

/** A miss, a slip that overlooks a1, two pairs from memory, and four lucky ones. */
async function playScript(game, players) {
  await game.open(`${DECK}&players=${players}&lang=en`);
  for (const miss of [
    [a1, b1],
    [a2, c1],
  ]) {
    await game.pick(...miss);
    await game.wait(1200);
  }
  await expect(game.button("Review")).toBeHidden();
  await game.pick(a1, a2, b2, b1, c1, c2, ...rest);
  await game.button("Review").last().click();
}

test("a duel's review has counts, a chart, and the chart's figures as text", async ({ game }) => {
  await playScript(game, "human,human");
  await expect(game.modal.locator("td")).toHaveText(["6", "7", "4", "0", "0", "1", "0", "1"]);
  await expect(game.modal.getByRole("img", { name: /chance to win/ })).toBeVisible();
  await game.modal.getByText("Every turn", { exact: true }).click();
  const turns = game.modal.getByRole("listitem");
  await expect(turns).toHaveCount(8);
  await expect(turns.nth(1)).toHaveText(/Player 2 · Slip.*chance: \d+%/);
  await expect(turns.last()).toContainText("100%");
});

test("alone, turns stand against par, and the board points out the forgotten card", async ({
  game,
  page,
}) => {
  await playScript(game, "human");
  await expect(game.modal).toContainText(/8 turns played.* 9\.2\./);
  await game.button("Step through on the board").click();
  await page.keyboard.press("ArrowRight");
  await expect(game.status).toContainText("Slip");
  await expect(game.card(a1)).toHaveAttribute("data-mark", "overlooked");
  expect((await game.cards("up").allTextContents()).sort()).toEqual(["A", "A", "C"]);
  expect(await game.spoken()).toMatch(/The match: Row \d, column \d, A$/);
  await game.button("End the review").click();
  await expect(game.cards("matched")).toHaveCount(12);
});
