import { expect, missOf, test } from "../support.js";

const search = (page) => decodeURIComponent(new URL(page.url()).search);

test("a computer deals what it shows, and a click in its turn is ignored", async ({
  game,
  page,
}) => {
  await game.open("deck=pictures&cards=8&pace=slow&tries=3,1");
  await game.fromMenu("コンピューター", "やさしい");
  await expect.poll(() => search(page)).toBe("?players=human,easy");

  await game.open("deck=kuku&cards=8");
  await game.fromMenu("コンピューター");
  await page.getByRole("switch", { name: "「九九」で遊ぶ" }).click();
  await expect(game.modal).toContainText("九九・16枚");
  await page.locator('[data-level="hard"]').click();
  await expect.poll(() => search(page)).toBe("?players=human,hard&deck=kuku&cards=16");

  await game.open("players=human,easy&deal=1");
  await game.pick(...missOf("deal=1"));
  await game.wait(1200);
  await expect(game.status).toHaveText("CPU（やさしい）の番");
  await game.card(5).click();
  await expect(game.cards("up")).toHaveCount(0);
  await game.wait(900);
  await expect(game.cards("up")).toHaveCount(1);
});

test("a reset during the solve works, and so does a whole game against the Master", async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => document.querySelector("#reset").click();
      port2.postMessage("after one slice");
    }).observe(document.querySelector("#announcer"), { childList: true });
  });
  await game.fromMenu("コンピューター", "名人");
  await expect(page.locator(".name").last()).toContainText("名人");
  await game.playToEnd();
  await expect(game.status).toHaveText(/の勝ち！$/);
});

test("ぴったり keeps up with whoever last played it, from one day to the next", async ({
  game,
  page,
}) => {
  await game.open();
  await game.fromMenu("コンピューター", "カードやルールを選ぶ");
  await page.getByRole("textbox").fill("はな");
  await game.press("スタート");
  await expect(page.locator(".name")).toHaveText(["はな", "CPU（3級）"]);
  await game.playToEnd();
  const [, rank] = (await page.getByText(/次の相手は/).textContent()).match(/は(.段)です/);

  await game.open();
  await game.wait(100);
  await game.press("前と同じ");
  await expect(game.status).toHaveText(`CPU（${rank}）の番`);
  await game.fromMenu("コンピューター");
  await expect(game.modal).toContainText(`はなと同じくらいの強さ（${rank}）`);
  await game.press("あなた");
  await page.locator('[data-level="just-right"]').click();
  await expect(page.locator(".name")).toHaveText(["あなた", "CPU（3級）"]);
});
