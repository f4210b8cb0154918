import { chromium } from "@playwright/test";
import { quickLaunchOptions } from "../../../../scripts/harness/chromium.js";
import { DIST } from "../../../../scripts/lib/builds.js";
import { serve } from "../../../../scripts/lib/server.js";
import { unfold, violationsIn } from "../../support.js";
import { expect, test, twoSeated } from "./devices.js";

/** Noise, so that each photo takes several messages. */
async function playPhotos(device) {
  const { page } = device;
  await device.open("#decks");
  const photos = await page.evaluate(() =>
    [0, 1, 2].map(() => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 200 });
      const noise = new ImageData(200, 200);
      noise.data.set(noise.data.map(() => Math.random() * 256));
      canvas.getContext("2d").putImageData(noise, 0, 0);
      return canvas.toDataURL("image/jpeg").split(",")[1];
    }),
  );
  await page.locator("[data-deck-file]").setInputFiles(
    photos.map((photo, index) => ({
      name: `${index}.jpg`,
      mimeType: "image/jpeg",
      buffer: Buffer.from(photo, "base64"),
    })),
  );
  await expect(page.locator("[data-deck-row] img")).toHaveCount(3);
  await page.locator("[data-deck-row] textarea").last().fill("secret-word");
  await device.press("はじめる");
  await expect(device.cards("down")).toHaveCount(6);
}

test("two play, reload, react and play again, with a watcher", async ({ device }) => {
  const { maker, guest, link } = await twoSeated(device);
  const pairs = await maker.pairs();
  await expect(guest.page.locator("#reset")).toBeHidden();
  await guest.pick(pairs[7]);
  await maker.pick(...pairs.slice(0, 3));
  await guest.comesToShow(pairs[2]);

  const watcher = await device();
  await watcher.join(link, "はな");
  await watcher.press("いいえ、別の人です");
  await expect(watcher.body).toContainText("見学しています");
  await expect(watcher.cards("matched")).toHaveCount(2);
  await watcher.press("すごい！");
  await expect(guest.body).toContainText("はな 2「すごい！」");
  expect(await violationsIn(guest.page)).toEqual([]);

  await maker.reload();
  await maker.reload();
  await maker.pick(...pairs.slice(3));
  for (const each of [maker, guest, watcher]) await each.comesTo("ねこの勝ち！");
  await guest.reload();
  await expect(guest.body).toContainText("1勝 − 0勝");
  await guest.press("もう一回");
  await maker.comesTo("はなの番");
  await expect(guest.status).toHaveText("あなたの番です");
  expect([await guest.countResults(), await watcher.countResults()]).toEqual([1, 0]);
});

test("another game says that it has left the room, and there is a way back", async ({ device }) => {
  const { maker, guest } = await twoSeated(device);
  await maker.fromMenu("タイムアタック");
  await expect(maker.notice).toContainText("部屋をはなれました");
  await maker.notice.getByRole("button").click();
  await maker.press("部屋へ");
  await expect(maker.status).toHaveText("あなたの番です");
  await maker.fromMenu("タイムアタック");
  await expect(guest.body).toContainText("ねこが戻るのを待っています");
  await maker.reload();
  await maker.fromMenu("部屋に戻る");
  await expect(maker.status).toHaveText("あなたの番です");
});

test("a device that was away shows each miss before its player may pick", async ({ device }) => {
  const { maker, guest } = await twoSeated(device);
  const pairs = await maker.pairs();
  await guest.setHidden(true);
  await maker.pick(pairs[0], pairs[7]);
  await maker.comesTo("はなが戻るのを待っています");
  await expect(guest.cards("up")).toHaveCount(0);

  await guest.reload();
  while ((await guest.cards("up").count()) < 2) await guest.wait(50);
  await guest.wait(1100);
  await guest.pick(pairs[3]);
  await expect(guest.cards("up")).toHaveCount(2);
  await guest.wait(100);
  await expect(guest.body).toContainText("あなたの番です");
  await guest.pick(pairs[3]);
  await expect(maker.cards("up")).toHaveAttribute("data-card", `${pairs[3]}`);
});

test("a pick made offline arrives when the relay restarts empty, unless its seat was taken", async ({
  device,
}) => {
  let server = await serve(DIST);
  const { maker, guest } = await twoSeated(device, { url: server.url });
  server.close();
  await expect(guest.body).toContainText("つながりません");
  await maker.pick(0);
  server = await serve(DIST, server.port);
  await guest.comesToShow(0);

  const pairs = await maker.pairs();
  const partner = pairs[pairs.indexOf(0) ^ 1];
  await maker.page.context().setOffline(true);
  server.close();
  await maker.pick(pairs.find((card) => card !== 0 && card !== partner));
  server = await serve(DIST, server.port);
  await guest.press("部屋");
  await guest.comesTo("離席中", guest.modal);
  await guest.press("この端末で遊ぶ (ねこ)");
  await guest.pick(partner);
  await maker.page.context().setOffline(false);
  await maker.comesTo("ほかの端末もカードをめくりました", maker.notice);
  await maker.comesToShow(partner);
  await expect(maker.cards("matched")).toHaveCount(2);
  server.close();
});

test("over plain HTTP a deck of photos reaches a guest, and the relay sees none of it", async ({
  device,
  server,
}) => {
  const { args = [], ...options } = quickLaunchOptions();
  const mapping = "--host-resolver-rules=MAP classroom.test 127.0.0.1";
  const from = await chromium.launch({ ...options, args: [...args, mapping] });
  const url = `http://classroom.test:${server.port}/`;
  const [maker, guest] = [await device({ from, url }), await device({ from, url })];
  const [sockets, frames] = [[], []];
  for (const { page } of [maker, guest]) {
    page.on("websocket", (socket) => {
      sockets.push(socket);
      socket.on("framesent", ({ payload }) => frames.push(payload));
    });
  }
  await playPhotos(maker);
  expect(await maker.page.evaluate(() => isSecureContext)).toBe(false);
  expect(sockets).toHaveLength(0);
  await maker.fromMenu("はなれて遊ぶ", "部屋を作る");
  const link = await maker.link();
  await guest.page.goto(link);
  await expect(guest.modal).toContainText(`classroom.test:${server.port}`);
  expect(sockets).toHaveLength(1);

  await guest.join(link, "Grandma");
  await maker.start("Grandma");
  await guest.seated();
  await maker.pick(0);
  await guest.reload();
  await expect(guest.card(0)).toHaveAttribute("data-state", "up");
  expect(await guest.card(0).innerHTML()).toBe(await maker.card(0).innerHTML());

  const traffic = Buffer.concat(frames);
  expect(traffic.length).toBeGreaterThan(32_000);
  for (const text of ["Grandma", "ねこ", "secret-word", "image/jpeg", "/9j/", link.slice(-32)]) {
    expect(traffic.includes(text), text).toBe(false);
  }

  await maker.page.goto(`${maker.page.url().split("#")[0]}#library`);
  await maker.modal.locator("[data-library-deck]").getByRole("button", { name: /消す/ }).click();
  await maker.modal.locator(".grave").click();
  const latecomer = await device({ from, url });
  await latecomer.join(link);
  await expect(latecomer.situation).toContainText("カードは消されました");
  await from.close();
});

test("links that are cut or early, a deck made from the room's screen, and a guest's next room", async ({
  device,
}) => {
  const host = await serve(DIST, 0, { relay: false });
  const [maker, guest] = [await device(), await device()];
  const made = new URL(await maker.make());
  const link = `${host.url}#relay=${encodeURIComponent(`ws://${made.host}/relay`)}&${made.hash.slice(1)}`;
  await guest.page.goto(link.slice(0, -3));
  await expect(guest.notice).toContainText("途中で切れています");
  await maker.setHidden(true);
  await guest.join(link, "はな");
  await expect(guest.situation).toContainText("ねこが画面をはなれています");
  await maker.setHidden(false);

  await maker.press(/^カードとルール/);
  await maker.press(/変える$/);
  await maker.press(/^カードを作る/);
  await maker.modal.getByRole("textbox", { name: "ことばのリスト" }).fill("cat,ねこ\ndog,いぬ");
  await maker.press("このカードにする");
  await maker.press("決定");
  await expect(guest.modal).toContainText("4枚");
  await maker.start("はな");
  await expect(guest.cards("down")).toHaveCount(4);

  await guest.press("部屋");
  await unfold(guest.modal);
  await guest.press("新しい部屋を作る");
  await guest.modal.locator(".grave").click();
  await expect(guest.situation).toContainText("リンクを送るか");
  expect(await guest.link()).toContain(encodeURIComponent(made.host));
  await host.close();
});
