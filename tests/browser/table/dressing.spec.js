// The table in any game but the owner's two.
import { expect, facesOf, PHONE, pairsOf, test, violationsIn } from "../support.js";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

test("pairs leave for their taker's pile, a run is cheered, and no other card moves", async ({
  game,
  page,
}) => {
  const query = "cards=12&deal=1";
  const order = pairsOf(query);
  await game.open(query);
  const place = await game.card(order[11]).boundingBox();
  const faces = page.locator("[data-card] .face").filter({ visible: true });
  await game.pick(...order.slice(0, 2));
  await expect(faces).toHaveCount(2);
  await expect(page.locator(".run")).toHaveCount(0);
  await game.pick(...order.slice(2, 4));
  await game.wait(20);
  await expect(page.locator(".run")).toContainText("2連続！");
  expect(await game.spoken()).toContain("2連続！");
  await game.wait(1000);
  await expect(faces).toHaveCount(0);
  await expect(game.cards("matched")).toHaveCount(4);
  await expect(game.score(1)).toHaveAttribute("data-pile", "2");
  expect(await game.card(order[11]).boundingBox()).toEqual(place);

  await game.pick(...order.slice(4, 6));
  await game.press("ゲームをリセット");
  await expect(page.locator(".run, [data-leaving]")).toHaveCount(0);

  // With the dressing loaded, the duel is still as specified.
  await game.page.goto(`${game.url}?deal=1#big`);
  await page.locator(".numbered").waitFor();
  await game.pick(...pairsOf("deal=1").slice(0, 4));
  await game.wait(1000);
  await expect(faces).toHaveText(["01", "01", "01", "01"]);
  await expect(page.locator(".run, #speaker")).toHaveCount(0);
  await expect(game.cards("down").first()).toHaveCSS("background-image", "none");
});

test("playing cards are real but for the duel's, and the switch is remembered", async ({
  game,
  page,
}) => {
  async function turnKing(query) {
    await game.open(query);
    const king = game.card(facesOf(query).indexOf("H13"));
    await king.click();
    await expect(king).toHaveAttribute("data-face", "H13");
    return king;
  }
  async function toggle(name = "01〜13") {
    await game.fromMenu("設定");
    await page.getByRole("switch", { name }).click();
  }
  let king = await turnKing("cards=52&deal=1");
  await expect(king).toHaveAccessibleName(/ハートのK$/);
  await toggle();
  await expect(king).toHaveText("13");
  await expect(await turnKing("cards=52&deal=1")).toHaveText("13");
  await toggle();

  king = await turnKing("deal=1");
  await expect(king).toHaveText("13");
  await toggle("本物");
  await expect(page.getByRole("switch", { name: "01〜13" })).not.toBeChecked();
  await expect(king).toHaveText("K");
  await expect(await turnKing("deal=1")).toHaveText("K");
});

test("the speaker switches sound, and dismisses no miss", async ({ game }) => {
  await game.open("cards=12&pace=manual&deal=1");
  await game.pick(pairsOf("cards=12&deal=1")[0], pairsOf("cards=12&deal=1")[11]);
  await game.button("効果音").click();
  await expect(game.cards("up")).toHaveCount(2);
  await game.reload();
  await expect(game.button("効果音")).toHaveAttribute("aria-pressed", "true");
});

test("hiragana comes back after English, on a later visit too", async ({ game, page }) => {
  await game.open();
  await game.fromMenu("設定");
  await page.getByRole("switch", { name: "ひらがな" }).click();
  await game.open();
  await game.button("English").click();
  await game.open();
  await game.button("日本語").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja-Hira");
});

test("a game for several ends on the result screen, with faces, pairs and one main button", async ({
  game,
  page,
}) => {
  const query = "cards=8&players=human,human,easy&deal=1";
  await game.open(query);
  await game.pick(...pairsOf(query));
  const places = game.modal.getByRole("listitem");
  await expect(game.modal).toHaveAccessibleName("プレイヤー1の勝ち！");
  await expect(places).toHaveText([/プレイヤー1 4ペア/, /プレイヤー2 0ペア/, /0ペア/]);
  await expect(places.locator(".character, .initial")).toHaveCount(3);
  await expect(places.filter({ has: page.locator(".crown") })).toHaveText([/プレイヤー1/]);
  await expect(game.modal.locator(".primary")).toHaveText(["もう一回"]);
  expect(await violationsIn(page)).toEqual([]);

  await game.press("閉じる");
  await game.press("もう一回");
  await expect(game.cards("down")).toHaveCount(8);
});

test("on a phone a daily deal is four across, and the time attack keeps its three", async ({
  game,
  page,
}) => {
  await game.resize({ width: 360, height: 640 });
  for (const [query, rows] of Object.entries({ "daily=2026-12-25": 6, "mode=time-attack": 8 })) {
    await game.open(query);
    await expect(page.getByRole("row")).toHaveCount(rows);
  }
});
