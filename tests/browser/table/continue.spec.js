import { readFileSync } from "node:fs";
import { expect, Game, missOf, pairsOf, test } from "../support.js";

const DEAL = "deal=1";
const table = (page) => page.locator("#status-bar, #board").allInnerTexts();
const savesIn = (stored) => Object.entries(stored).filter(([key]) => key.includes(":saved:"));

test("Continue restores cards, scores, turn, and what the computer remembers", async ({
  game,
  page,
}) => {
  const playOn = async () => {
    await game.wait(20_000);
    return table(page);
  };
  const begin = async () => {
    await game.open(`players=human,hard&${DEAL}`);
    await game.pick(...pairsOf(DEAL).slice(2, 6), ...missOf(DEAL));
    await game.wait(2500);
    return table(page);
  };
  const midway = await begin();
  const later = await playOn();

  await begin();
  await game.reload();
  await expect(game.cards("down")).toHaveCount(54);
  await game.button("続きから").click();
  expect(await table(page)).toEqual(midway);
  expect(await playOn()).toEqual(later);
});

test("the clock is saved when the page is hidden", async ({ game }) => {
  await game.open("mode=time-attack");
  await game.pick(0);
  await game.wait(20_000);
  await game.setHidden(true);
  await game.open();
  await game.button("続きから").click();
  await expect(game.clock).toHaveText("40");
});

test("neither a stray tap nor a computer's first move loses the earlier game", async ({ game }) => {
  await game.open(DEAL);
  await game.pick(...pairsOf(DEAL).slice(0, 8));
  await game.open("players=easy,human");
  await game.wait(1000);
  await expect(game.button("続きから")).toBeVisible();
  await game.open();
  await game.pick(0);
  await expect(game.button("続きから")).toBeHidden();
  await game.button("ゲームをリセット").click();
  await game.button("続きから").click();
  await expect(game.score(1)).toHaveText("4");
});

test("a finished or untouched game is not offered", async ({ game }) => {
  await game.open(DEAL);
  await game.reload();
  await expect(game.button("続きから")).toBeHidden();
  await game.pick(...pairsOf(DEAL));
  await game.reload();
  await expect(game.button("続きから")).toBeHidden();
});

test("the menu tells unfinished games apart, lists stray taps last, and discards one", async ({
  game,
}) => {
  await game.open(DEAL);
  await game.pick(...pairsOf(DEAL).slice(0, 14));
  await game.wait(60_000);
  await game.open(`mode=time-attack&${DEAL}`);
  await game.pick(...pairsOf(`mode=time-attack&${DEAL}`).slice(0, 6));
  await game.open("cards=4");
  await game.wait(60_000);
  await game.pick(0);
  await game.open();
  await game.fromMenu("途中のゲーム");
  const rows = game.modal.getByRole("button", { name: "続きから" });
  await expect(rows).toHaveText([
    /12月25日 \d+:01あなた 3 \/ 12ペア.*タイムアタック/,
    /12月25日 \d+:00プレイヤー1 7ペア、プレイヤー2 0ペア/,
    /12月25日 \d+:02プレイヤー1 0ペア/,
  ]);
  await game.modal.getByRole("button", { name: "捨てる、あなた" }).click();
  await game.button("捨てる").click();
  await expect(rows).toHaveCount(2);
  await rows.first().click();
  await expect(game.score(1)).toHaveText("7");
});

test("a game continued in another tab stops here, and can be taken back", async ({
  game,
  context,
}) => {
  const order = pairsOf(DEAL);
  await game.open(DEAL);
  await game.pick(...order.slice(0, 2));
  const other = new Game(await context.newPage(), game.url);
  await other.open();
  await other.button("続きから").click();
  await other.pick(...order.slice(2, 6));
  await expect(game.page.getByRole("alert").filter({ hasText: "別のタブ" })).toBeVisible();
  const newer = await other.stored();
  await game.pick(order[2]);
  await game.setHidden(true);
  await game.setHidden(false);
  await expect(game.cards("up")).toHaveCount(0);
  expect(await other.stored()).toEqual(newer);

  await game.button("ここで続ける").click();
  await expect(game.score(1)).toHaveText("3");
  await game.pick(...order.slice(6));
  await other.button("ここで続ける").click();
  await expect(other.notice).toContainText("もう終わっています");
  await other.fromMenu("記録");
  await expect(other.modal.locator("dl > div").first()).toHaveText("回数1");
});

for (const [what, spoil, message] of [
  ["truncated", (text) => text.slice(0, -30), "壊れて"],
  ["altered", (text) => text.replace("deal=1", "deal=2"), "壊れて"],
  ["newer-engine", (text) => text.replace("suijaku 1", "suijaku 2"), "新しいバージョン"],
  ["huge", (text) => text.replace("chosen ", `chosen ${"0".repeat(300_000)}`), "大きすぎ"],
]) {
  test(`a ${what} save is named as such, and stays as it was`, async ({ game, page }) => {
    await game.open(DEAL);
    await game.pick(0);
    await game.open();
    const [[key, text]] = savesIn(await game.stored());
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, spoil(text)]);
    await game.reload();
    await game.button("続きから").click();
    await expect(game.notice).toContainText(message);
    expect(await game.stored()).toEqual({ [key]: spoil(text) });
    await game.pick(1);
    await expect(game.cards("up")).toHaveCount(1);
  });
}

const SABOTAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
};

for (const [what, sabotage] of Object.entries(SABOTAGE)) {
  test(`with storage ${what}, the game plays and goes on saying that it is not saved`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(sabotage);
    await game.open(DEAL);
    const [first, ...rest] = pairsOf(DEAL);
    await game.pick(first);
    await expect(game.notice).toContainText("保存ができていません");
    await game.button("閉じる").click();
    await game.pick(...rest);
    await expect(game.status).toHaveText("プレイヤー1の勝ち！");
    await expect(page.locator("#status-bar")).toContainText("未保存");
  });
}

test("each result that finds no room says so", async ({ game, page }) => {
  await game.open("players=human&cards=4");
  await page.evaluate(SABOTAGE.full);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem;
  });
  for (let round = 0; round < 2; round++) {
    await game.playToEnd();
    await expect(game.modal).toContainText("まだ保存できていません");
    await game.button("もう一回").click();
  }
});

test("what version 1 stored opens whole", async ({ game, page }) => {
  const sample = JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8"));
  await game.open();
  await page.evaluate((entries) => Object.assign(localStorage, entries), sample);
  await game.reload();
  await game.button("Continue").click();
  await expect(page.locator(".seat")).toHaveText(["さくら1", /^Easy.*0$/]);
  await game.fromMenu("Settings");
  await expect(page.getByRole("switch", { name: "Sound", exact: true })).toBeChecked();
  await page.keyboard.press("Escape");
  await game.press("Records");
  await expect(page.locator("[data-standing]")).toHaveCount(3);
});
