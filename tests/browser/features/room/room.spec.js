import AxeBuilder from "@axe-core/playwright";
import { chromium } from "@playwright/test";
import { quickLaunchOptions } from "../../../../scripts/harness/chromium.js";
import { DIST } from "../../../../scripts/lib/builds.js";
import { serve } from "../../../../scripts/lib/server.js";
import { Device, expect, test, twoSeated } from "./devices.js";

const violationsOn = async ({ page }) => (await new AxeBuilder({ page }).analyze()).violations;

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
  await guest.pick(pairs[7]);
  await maker.pick(...pairs.slice(0, 3));
  await expect(guest.cards("up")).toHaveAttribute("data-card", `${pairs[2]}`);

  const watcher = await device();
  await watcher.join(link, "はな");
  await watcher.press("いいえ、別の人です");
  await expect(watcher.body).toContainText("見学しています");
  await expect(watcher.cards("matched")).toHaveCount(2);
  await watcher.press("すごい！");
  await expect(guest.body).toContainText("はな 2「すごい！」");
  expect(await violationsOn(guest)).toEqual([]);

  await maker.reload();
  await maker.reload();
  await maker.pick(...pairs.slice(3));
  for (const each of [maker, guest, watcher]) await expect(each.status).toHaveText("ねこの勝ち！");
  await guest.reload();
  await expect(guest.body).toContainText("1勝 − 0勝");
  await guest.press("もう一回");
  await expect(maker.status).toHaveText("はなの番");
  await expect(guest.status).toHaveText("あなたの番です");
  await guest.fromMenu("記録");
  await expect(guest.modal).toContainText("はな");
});

test("another game says that it left the room, and leaving on purpose is told", async ({
  device,
}) => {
  const { maker, guest } = await twoSeated(device);
  await maker.fromMenu("ひとりで", "タイムアタック");
  await maker.notice.getByRole("button", { name: "部屋にもどる" }).click();
  await expect(maker.status).toHaveText("あなたの番です");
  await maker.fromMenu("ひとりで", "タイムアタック");
  await expect(maker.notice).toContainText("部屋をはなれました");
  await maker.reload();
  await maker.fromMenu("はなれて遊ぶ");
  await maker.modal.getByRole("button", { name: "部屋にもどる" }).click();
  await expect(maker.status).toHaveText("あなたの番です");

  await guest.press("部屋");
  await guest.modal.getByText("そのほか").click();
  await guest.press("部屋を出る");
  await guest.modal.locator(".grave").click();
  await expect(maker.body).toContainText("はなが部屋を出ました");
  await maker.press("続け方を選ぶ");
  await expect(maker.page.locator("[data-room-link]")).toBeVisible();
  await guest.fromMenu("部屋にもどる");
  await expect(maker.situation).toBeEmpty();
  await expect(maker.row("はな")).not.toContainText("見学");
});

test("a device that was away shows each miss before its player may pick", async ({ device }) => {
  const { maker, guest } = await twoSeated(device);
  const pairs = await maker.pairs();
  await guest.setHidden(true);
  await maker.pick(pairs[0], pairs[7]);
  await expect(maker.body).toContainText("はながもどるのを待っています");
  await expect(guest.cards("up")).toHaveCount(0);

  await guest.page.clock.pauseAt(Date.now() + 3_600_000);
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
  await expect(guest.card(0)).toHaveAttribute("data-state", "up");

  const pairs = await maker.pairs();
  const partner = pairs[pairs.indexOf(0) ^ 1];
  await maker.page.context().setOffline(true);
  server.close();
  await maker.pick(pairs.find((card) => card !== 0 && card !== partner));
  server = await serve(DIST, server.port);
  await guest.press("部屋");
  await guest.press("この端末で遊ぶ (ねこ)");
  await guest.pick(partner);
  await maker.page.context().setOffline(false);
  await expect(maker.notice).toContainText("ほかの端末もカードをめくりました");
  await expect(maker.cards("matched")).toHaveCount(2);
  server.close();
});

test("a seat moves to a second tab or a new device, and the maker removes and lets back", async ({
  device,
}) => {
  const { maker, guest, link } = await twoSeated(device, {
    query: "faces=letters&cards=8&first=2",
  });
  const tab = new Device(await guest.page.context().newPage());
  await tab.page.goto(link);
  await expect(tab.body).toContainText("あなたの番です");
  await expect(guest.body).toContainText("別のタブで開いています");

  await maker.press("部屋");
  await maker.press("外す (はな)");
  await expect(tab.body).toContainText("部屋から外れました");
  expect(await violationsOn(maker)).toEqual([]);
  await maker.press("もどす (はな)");
  await expect(tab.body).toContainText("あなたの番です");
  await expect(tab.page.locator("#announcer")).toContainText("続けられます");
  await maker.back();

  await tab.setHidden(true);
  const phone = await device();
  await phone.join(link, "はな");
  await phone.press("はい、この端末で続ける");
  await expect(phone.body).toContainText("あなたの番です");
  await phone.pick(5);
  await expect(maker.card(5)).toHaveAttribute("data-state", "up");
  await tab.setHidden(false);
  await expect(tab.body).toContainText("席は、ほかの端末に移りました");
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
  await maker.fromMenu("はなれて遊ぶ");
  const link = await maker.page.locator("[data-room-link]").inputValue();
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
  await from.close();
});

test("a static host asks for a relay once, and its links carry it", async ({ device, server }) => {
  const host = await serve(DIST, 0, { relay: false });
  const [maker, guest] = [await device({ url: host.url }), await device()];
  await maker.page.goto(`${host.url}#room`);
  await expect(maker.modal).toContainText("設定されていません");
  await maker.modal.getByRole("textbox").fill("not an address");
  await maker.press("これを使う");
  await expect(maker.modal).toContainText("読み取れません");
  await maker.modal.getByRole("textbox").fill(`ws://127.0.0.1:${host.port}/relay`);
  await maker.press("これを使う");
  await expect(maker.modal).toContainText("アドレスと通信を確かめて");
  expect(JSON.stringify(await maker.stored())).not.toContain("ws:");
  await maker.modal.getByRole("textbox").fill(server.relayUrl);
  await maker.press("これを使う");
  const link = await maker.page.locator("[data-room-link]").inputValue();
  await expect(maker.situation).toContainText("リンクを送るか");

  await guest.page.goto(link.slice(0, -3));
  await expect(guest.notice).toContainText("途中で切れています");
  await guest.page.clock.install();
  await guest.join(
    link.replace(/.$/, (last) => (last === "0" ? "1" : "0")),
    "はな",
  );
  await expect(guest.situation).toContainText("さがしています");
  for (let tick = 0; tick < 3; tick++) await guest.wait(2000);
  await expect(guest.situation).toContainText("期限が切れた");

  await maker.setHidden(true);
  await guest.join(link, "はな");
  await expect(guest.situation).toContainText("ねこが画面をはなれています");
  await expect(guest.row("はな")).not.toContainText("見学");
  await maker.setHidden(false);
  await maker.start("はな");
  await guest.seated();
  host.close();
});
