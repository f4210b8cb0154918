import { expect, facesOf, missOf, pairsOf, test } from "../support.js";

const DEAL = "deal=1";

test("the page opens on the duel, in Japanese, ready to play", async ({ game, page }) => {
  await game.open();
  await expect(game.cards("down")).toHaveCount(54);
  await expect(page.getByRole("row")).toHaveCount(6);
  await expect(page.locator(".seat")).toHaveText(["プレイヤー10", "プレイヤー20"]);
  await expect(game.status).toHaveText("プレイヤー1の番");
  await expect(game.button("ゲームをリセット")).toBeVisible();
  await expect(game.modal).toHaveCount(0);
});

test("a whole duel by mouse", async ({ game, page }) => {
  await game.open(DEAL);
  const order = pairsOf(DEAL);
  for (const card of order.slice(0, 26)) await game.card(card).click();
  await expect(game.score(1)).toHaveText("13");

  for (const card of [order[26], order[53]]) await game.card(card).click();
  await game.wait(1199);
  await expect(game.status).toHaveText("...");
  await expect(game.cards("up")).toHaveCount(2);
  await game.wait(1);
  await expect(game.status).toHaveText("プレイヤー2の番");
  await expect(page.locator("[aria-current] .name")).toHaveText("プレイヤー2");

  for (const card of order.slice(26)) await game.card(card).click();
  await expect(game.status).toHaveText("プレイヤー2の勝ち！");
  await expect(game.score(2)).toHaveText("14");
  await expect(game.cards("matched")).toHaveCount(54);
  await expect(game.modal).toHaveCount(0);
});

test("a draw, and joint winners", async ({ game }) => {
  const order = pairsOf("cards=12&deal=1");
  for (const [players, status] of [
    ["human,human", "引き分け！"],
    ["human,human,human", "プレイヤー1とプレイヤー2の勝ち！"],
  ]) {
    await game.open(`cards=12&deal=1&players=${players}`);
    await game.pick(...order.slice(0, 7), order[11]);
    await game.wait(1200);
    await game.pick(...order.slice(6));
    await expect(game.status).toHaveText(status);
  }
});

test("a rematch keeps the seats, passes the first move on and counts wins; Reset does not", async ({
  game,
  page,
}) => {
  await game.open(DEAL);
  await game.pick(...pairsOf(DEAL));
  await expect(page.locator('[data-taker="1"]')).toHaveCount(54);
  await game.press("もう一回");
  await expect(game.status).toHaveText("プレイヤー2の番");
  await expect(page.locator(".detail")).toHaveText("1勝 − 0勝");
  expect(new URL(page.url()).search).toBe("?first=2");
  await game.press("ゲームをリセット");
  await expect(game.status).toHaveText("プレイヤー1の番");
  await expect(page.locator(".detail")).toHaveText("");
});

test("hearts count the tries left", async ({ game, page }) => {
  await game.open(`${DEAL}&tries=3,1`);
  for (const left of [3, 2, 1]) {
    await expect(
      page.getByRole("img", { name: `あと${left}回` }).locator("svg:not(.spent)"),
    ).toHaveCount(left);
    await game.pick(...missOf(DEAL));
    await game.wait(1200);
  }
  await expect(game.status).toHaveText("プレイヤー2の番");
  await expect(page.getByRole("img", { name: "あと3回" })).toBeVisible();
});

test("a peek shows every card after a tap, for its seconds", async ({ game }) => {
  await game.open("peek=3&cards=12");
  await game.wait(9000);
  await expect(game.status).toHaveText("タップではじめる");
  await game.pick(0);
  await game.wait(2999);
  await expect(game.cards("up")).toHaveCount(12);
  await game.wait(1);
  await expect(game.cards("down")).toHaveCount(12);
});

test("a face is a drawn suit and two digits, in red or black; a joker is J", async ({ game }) => {
  const faces = facesOf(DEAL);
  for (const [face, text, isRed] of [
    ["S07", "07", false],
    ["C10", "10", false],
    ["H13", "13", true],
    ["D01", "01", true],
    ["JOKER", "J", false],
  ]) {
    await game.open(DEAL);
    const card = game.card(faces.indexOf(face));
    await card.click();
    await expect(card).toHaveAttribute("data-face", face);
    await expect(card).toHaveText(text);
    await expect(card.locator("svg")).toHaveCount(face === "JOKER" ? 0 : 1);
    const colour = await card.locator("span").evaluate((span) => getComputedStyle(span).color);
    expect(Number(colour.match(/\d+/)[0]) > 150).toBe(isRed);
  }
});

test("a double click, or a held Enter, turns one card", async ({ game, page }) => {
  await game.open(DEAL);
  await game.card(0).dblclick();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await expect(game.cards("up")).toHaveCount(1);
  await expect(game.score(1)).toHaveText("0");
});

test("five picks in one tick leave two cards up, and the game can be finished", async ({
  game,
}) => {
  await game.open(DEAL);
  await game.pick(...missOf(DEAL), 20, 21, 22);
  await expect(game.cards("up")).toHaveCount(2);
  await game.playToEnd();
  await expect(game.cards("matched")).toHaveCount(54);
});

for (const [moment, query, picks, ms, controls = ["#reset", "#other-mode"]] of [
  ["with one card up", DEAL, [0], 0],
  ["during a miss", DEAL, missOf(DEAL), 600],
  ["during a computer's turn", `${DEAL}&players=human,easy`, missOf(DEAL), 2200, ["#reset"]],
]) {
  for (const control of controls) {
    test(`${control} ${moment} leaves nothing of the old game`, async ({ game, page }) => {
      await game.open(query);
      await game.pick(...picks);
      await game.wait(ms);
      await page.locator(control).click();
      expect(await page.locator("#board").textContent()).toBe("");
      await expect(page.locator("[data-face]")).toHaveCount(0);
      expect(page.url()).not.toContain("deal");

      await game.pick(3);
      const status = await game.status.textContent();
      await game.wait(5000);
      await expect(game.cards("up")).toHaveCount(1);
      await expect(game.status).toHaveText(status);
    });
  }
}

test("a load and a reset each deal afresh", async ({ game }) => {
  const dealOnTable = async () => {
    await game.pick(0);
    const saves = Object.values(await game.stored());
    return new Set(saves.map((save) => save.match(/deal=\d+/)[0])).size;
  };
  await game.open();
  expect(await dealOnTable()).toBe(1);
  await game.reload();
  expect(await dealOnTable()).toBe(2);
  await game.button("ゲームをリセット").click();
  expect(await dealOnTable()).toBe(3);
});

test("two deals, face down, have the same DOM and accessibility tree", async ({ game, page }) => {
  const boards = [];
  for (const deal of ["deal=1", "deal=2"]) {
    await game.open(deal);
    await game.pick(...missOf(deal));
    await game.wait(1200);
    const board = page.getByRole("grid");
    boards.push([await board.innerHTML(), await board.ariaSnapshot()]);
  }
  expect(boards[0]).toEqual(boards[1]);
});
