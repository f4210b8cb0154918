import { expect, missOf, pairsOf, test } from "../support.js";

const portrait = (page, seat) => page.locator(`.seat[data-seat="${seat}"] .portrait`);

test("a chosen animal is at its seat the next day, and the owner's duel has none before", async ({
  game,
  page,
}) => {
  await game.open();
  await expect(game.card(0)).toHaveCSS("background-image", "none");
  await game.fromMenu("動物を選ぶ");
  await expect(page.locator(".seat .character")).toHaveCount(0);
  const rabbit = (name) =>
    page.getByRole("group", { name }).getByRole("button", { name: "うさぎ" });
  await rabbit("プレイヤー2").click();
  await expect(rabbit("プレイヤー1")).toBeDisabled();
  await game.open("cards=8");
  await game.wait(100);
  await expect(portrait(page, 2)).toHaveAttribute("data-character", "rabbit");
  await expect(portrait(page, 1)).toBeHidden();
  await expect(game.card(0)).not.toHaveCSS("background-image", "none");
});

test("faces follow a miss, a pair and a kind loss, and each seat shows its help", async ({
  game,
  page,
}) => {
  const query = "cards=8&faces=letters&players=human,hard&tries=2,1&again=no,yes&deal=1";
  await game.open(query);
  await expect(page.locator('.seat[data-seat="1"]')).toContainText("ペアでも交代");
  await game.pick(...missOf(query));
  await game.wait(100);
  await expect(portrait(page, 1)).toHaveAttribute("data-mood", "oops");
  await game.wait(1200);
  await expect(page.getByRole("img", { name: "あと1回" })).toBeVisible();
  await game.pick(pairsOf(query)[2], pairsOf(query)[4]);
  while ((await game.score(2).textContent()) === "0") await game.wait(200);
  await game.wait(100);
  await expect(portrait(page, 2)).toHaveAttribute("data-mood", "glad");
  await expect(page.getByRole("img", { name: "あと2回" })).toBeVisible();
  await game.playToEnd();
  await game.wait(100);
  await expect(portrait(page, 1)).toHaveAttribute("data-mood", "kind");
  await expect(page.locator(".remarks")).toContainText("楽しかったね。また遊ぼう！");
});
