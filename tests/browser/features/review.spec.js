import { expect, pairsOf, test, violationsIn } from "../support.js";

const DECK = "faces=letters&cards=12&deal=1";
const [a1, a2, b1, b2, c1, c2, d1, d2, e1, e2, f1, f2] = pairsOf(DECK);

async function play(game, query, misses, pairs) {
  await game.open(`${DECK}&${query}&lang=en`);
  for (const miss of misses) {
    await game.pick(...miss);
    await game.wait(1200);
  }
  await game.pick(...pairs);
}

async function review(game) {
  await game.modal.getByRole("button", { name: "Review" }).click();
  await expect(game.page.locator("#review-verdict")).toBeVisible();
}

/** A miss, a slip that overlooks a1, two pairs from memory, three lucky ones and the last. */
async function reviewScript(game, query) {
  const misses = [
    [a1, b1],
    [a2, c1],
  ];
  await play(game, query, misses, [a1, a2, b2, b1, c1, c2, d1, d2, e1, e2, f1, f2]);
  await review(game);
}

test("a duel's review says why, and has counts, a chart and its figures as text", async ({
  game,
}) => {
  await reviewScript(game, "players=human,human");
  await expect(game.modal.locator(".findings > :first-child")).toHaveText(
    "Player 1 won by 6 pairs, with 3 lucky pairs (Player 2: 0).",
  );
  await expect(game.modal.locator("tbody tr")).toHaveText([
    /^Pairs60$/,
    /^Turns71$/,
    /^Lucky.*30$/,
    /^Slips.*01$/,
    /^Giveaways.*00$/,
  ]);
  await expect(game.modal.getByRole("img", { name: /chance to win/ })).toContainText("Even");
  await game.modal.getByText("Every turn", { exact: true }).click();
  const turns = game.modal.getByRole("listitem");
  await expect(turns).toHaveCount(8);
  await expect(turns.nth(1)).toHaveText(/Player 2 · Slip.*\d+% chance/);
  await expect(turns.last()).toHaveText(/Player 1 · Pair.*100%/);
});

test("a costly turn is shown on the board, and can be played again", async ({ game, page }) => {
  await reviewScript(game, "players=human,human");
  await game.modal.locator('[data-lesson="missed-match"]').click();
  await expect(page.locator("#aside")).toContainText("match had already been shown");
  await expect(game.card(a1)).toHaveAttribute("data-mark", "overlooked");
  await expect(page.locator("#panel")).toBeHidden();
  await game.press("Retry from here");
  await expect(game.status).toContainText("Player 2");
  await expect(game.cards("down")).toHaveCount(12);
  await expect(page.locator("#aside")).toBeHidden();
  await game.pick(a2, a1);
  await expect(game.score(2)).toHaveText("1");
});

test("alone, turns stand against par, and the board points out the forgotten card", async ({
  game,
  page,
}) => {
  await reviewScript(game, "players=human");
  await expect(game.modal).toContainText(/It took 8 turns .* 9\.2\./);
  await game.press("Step through on the board");
  await page.keyboard.press("ArrowRight");
  await expect(game.status).toContainText("Slip");
  await expect(game.card(a1)).toHaveAttribute("data-mark", "overlooked");
  expect((await game.cards("up").allTextContents()).sort()).toEqual(["A", "A", "C"]);
  expect(await game.spoken()).toMatch(/The match: Row \d, column \d, A$/);

  await page.goBack();
  await expect(page.locator("#review-verdict")).toBeVisible();
  await page.goBack();
  await expect(page.locator("dialog[open].result")).toBeVisible();
  await expect(game.cards("matched")).toHaveCount(12);
});

test("a draw is called one, and the steps keep the focus and light the mover", async ({
  game,
  page,
}) => {
  await play(game, "players=human,human", [], [a1, a2, b1, b2, c1, c2, d1, e1]);
  await game.wait(1200);
  await game.pick(d2, d1, e2, e1, f1, f2);
  await review(game);
  await game.modal.getByText("Every turn", { exact: true }).click();
  await expect(game.modal.getByRole("listitem").last()).toHaveText(/A draw$/);

  await game.press("Step through on the board");
  for (const name of ["Previous turn", "Next turn"]) {
    await game.button(name).focus();
    for (let press = 0; press < 8; press++) await page.keyboard.press("Enter");
    await expect(game.button(name)).toBeFocused();
    await expect(game.button(name)).toHaveAttribute("aria-disabled", "true");
  }
  await expect(page.locator('.seat[aria-current="true"]')).toHaveAttribute("data-seat", "2");
  await page.keyboard.press("Escape");
  await expect(game.modal.getByRole("listitem").last()).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog[open].result")).toBeVisible();
});

test("with a handicap the review says what it does instead", async ({ game }) => {
  await reviewScript(game, "tries=3,1");
  await expect(game.modal).toContainText("the best play cannot be worked out");
  await expect(game.modal.getByRole("img")).toHaveCount(0);
});

test("face up there are counts, and a wrong pair points to the right one", async ({
  game,
  page,
}) => {
  await game.open(`${DECK}&faceup=yes&lang=en`);
  await game.pick(a1, b1);
  await game.wait(2000);
  await game.pick(...pairsOf(DECK));
  await review(game);
  await expect(game.modal.locator("td")).toHaveText(["6", "7"]);
  await game.press("Step through on the board");
  await expect(game.card(a2)).toHaveAttribute("data-mark", "overlooked");
  await expect(page.locator("#aside")).toContainText("The first card’s match is dashed.");
});

test("a person's page charts their recall, with its figures, and shows no estimate", async ({
  game,
  page,
}) => {
  for (const deal of [1, 2]) {
    const query = `faces=letters&cards=12&deal=${deal}`;
    const [p1, p2, q1, q2, r1, r2, s1, s2, ...rest] = pairsOf(query);
    await game.open(`${query}&players=human&pace=manual&lang=en`);
    await game.pick(p1, q1, r1, s1, s2, s1, r2, r1, q2, q1, p2, p1, ...rest);
    await expect(game.modal.locator(".remarks")).not.toBeEmpty();
  }
  await game.open("lang=en");
  await game.fromMenu("People", "You");
  await game.modal.getByText("Recall as a table", { exact: true }).click();
  await expect(game.modal.getByRole("row", { name: "1 100% 2/2" })).toBeVisible();
  await expect(game.modal).not.toContainText(/kyu|dan/);
  expect(await violationsIn(page)).toEqual([]);
});
