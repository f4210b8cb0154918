import { once } from "node:events";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { saving } from "../../../web/words/ja/saving.js";
import { expect, PHONE, test } from "../support.js";
import { ENGINE, FIRST_PART, LATER_PARTS, serveInParts } from "./slow-host.js";

test("picks made before the engine is up are kept, and the first part plays alone", async ({
  game,
  page,
}) => {
  const slow = await serveInParts(ENGINE, LATER_PARTS);
  await game.resize(PHONE);
  await page.goto(slow.url, { waitUntil: "commit" });
  for (const card of [13, 12]) await game.card(card).click();
  await expect(game.cards("down")).toHaveCount(54);

  slow.release();
  await expect(game.cards("down")).toHaveCount(52);
  await expect(game.card(12)).toBeFocused();
  expect(await game.spoken()).toContain("4行5列");
  await game.press("タイムアタック");
  await game.pick(0);
  await expect(game.cards("up")).toHaveCount(1);

  await game.press("メニュー");
  await expect(game.modal).toHaveCount(0);
  slow.release();
  await expect(game.modal.getByRole("heading", { level: 2 })).toHaveText("メニュー");
  slow.close();
});

for (const [how, query, stored] of [
  ["in the address", "?lang=en", null],
  ["remembered", "", '"en"'],
]) {
  test(`English ${how} never shows Japanese first`, async ({ game, page }) => {
    const slow = await serveInParts(LATER_PARTS);
    await page.addInitScript(
      (value) => value && localStorage.setItem("shinkei-suijaku:lang", value),
      stored,
    );
    await page.goto(slow.url + query, { waitUntil: "commit" });
    await expect.poll(() => page.evaluate(() => window.boot?.arrived)).toBe(true);
    expect([await page.locator("body").innerText(), await page.title()].join("").trim()).toBe("");
    slow.release();
    await expect(game.button("Reset game")).toBeVisible();
    slow.close();
  });
}

test("with the classic look a pick waits for nothing, and its face follows", async ({
  game,
  page,
}) => {
  const slow = await serveInParts(LATER_PARTS);
  await page.addInitScript(() => localStorage.setItem("shinkei-suijaku:look", '"classic"'));
  await page.goto(slow.url, { waitUntil: "commit" });
  await game.card(0).click();
  await expect(game.card(0).locator(".face")).toBeVisible();
  const face = await game.card(0).getAttribute("data-face");
  await game.wait(100);
  slow.release();
  await expect(game.card(0).locator(".real")).toBeVisible();
  await expect(game.card(0)).toHaveAttribute("data-face", face);
  slow.close();
});

test("a computer waits behind an editor that the address opened", async ({ game }) => {
  await game.open("players=easy,human#decks");
  await game.modal.waitFor();
  await game.wait(1000);
  await expect(game.cards("down")).toHaveCount(54);
});

test("early taps on English, however many, give English", async ({ game, page }) => {
  const slow = await serveInParts(FIRST_PART);
  await page.goto(`${slow.url}?utm_source=line`, { waitUntil: "commit" });
  await game.button("English").dblclick();
  slow.release();
  await expect(game.button("Reset game")).toBeVisible();
  slow.close();
});

test("another setup never flashes the duel's board", async ({ game, page }) => {
  const slow = await serveInParts(ENGINE);
  await page.goto(`${slow.url}?Mode=time-attack`, { waitUntil: "commit" });
  await expect(game.cards("down")).toHaveCount(54);
  await expect(game.card(0)).toBeHidden();
  slow.release();
  await expect(game.card(0)).toBeVisible();
  await expect(game.cards("down")).toHaveCount(24);
  slow.close();
});

test("dist/index.html plays from file://", async ({ game, page }) => {
  await page.goto(`${pathToFileURL("dist/index.html")}?cards=12`);
  await game.ready();
  await game.playToEnd();
  await game.fromMenu("タイムアタック");
  await expect(game.clock).toHaveText("60");
});

test("the unbuilt index.html says what to do", async ({ page, complaints }) => {
  await page.goto(`${pathToFileURL("index.html")}`);
  await expect(page.getByText(/Run npm start in this folder/)).toBeInViewport();
  complaints.length = 0; // Its module cannot load from a file.
});

for (const missing of ["WebAssembly", "DecompressionStream", "matchMedia", "EventTarget"]) {
  test(`without ${missing} the page says what to do, in both languages`, async ({
    game,
    page,
    complaints,
  }) => {
    await page.addInitScript((name) => Object.assign(window, { [name]: undefined }), missing);
    await page.goto(game.url);
    await expect(page.getByText(/update your browser/)).toBeInViewport();
    await expect(page.getByText(/ブラウザーを最新に/)).toBeInViewport();
    expect(complaints.splice(0).length).toBeGreaterThan(0);
  });
}

test("a screen that fails to open says so, at once or later", async ({
  game,
  page,
  complaints,
}) => {
  await game.open();
  await page.evaluate(() => {
    const { all } = Promise;
    Promise.all = () => {
      Promise.all = all;
      throw new Error("Too old");
    };
  });
  await game.press("メニュー");
  await expect(game.notice).toContainText(saving.failed);

  await game.reload();
  await game.press("メニュー");
  await game.button("設定").evaluate((button) => {
    function fail(event) {
      event.stopImmediatePropagation();
      throw new Error("Too old");
    }
    button.addEventListener("click", fail, { capture: true });
  });
  await game.press("設定");
  await expect(game.modal).toContainText(saving.failed);
  expect(complaints.splice(0)).toEqual(Array(2).fill(expect.stringContaining("Too old")));
});

test("the page carries a strict policy, which stops a script in injected markup", async ({
  game,
  page,
  complaints,
}) => {
  await game.open();
  const policy = await page.locator("[http-equiv]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/'unsafe-/);
  await page.evaluate(() => {
    document.body.insertAdjacentHTML("beforeend", '<p id="injected" onclick="ran = true">');
    document.getElementById("injected").click();
  });
  expect(await page.evaluate(() => "ran" in window)).toBe(false);
  await expect.poll(() => complaints.length).toBe(1);
  expect(complaints.pop()).toContain("Content Security Policy");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("in a frame with only allow-scripts, play and setup work and the rest says so", async ({
    game,
    page,
  }) => {
    const embedding = `<iframe sandbox="allow-scripts" src="${game.url}" width="800" height="680"></iframe><p style="height: 200vh">`;
    const host = createServer((_, response) =>
      response.writeHead(200, { "content-type": "text/html" }).end(embedding),
    );
    await once(host.listen(0, "127.0.0.1"), "listening");
    await page.goto(`http://127.0.0.1:${host.address().port}/`);
    const frame = page.frameLocator("iframe");
    const press = (name) => frame.getByRole("button", { name }).click();

    await frame.locator('.arranged [data-card="0"]').click();
    await expect(frame.locator('[data-state="up"]')).toHaveCount(1);
    await expect(frame.locator("#notice")).toContainText("保存ができていません");
    await press("ゲームをリセット");
    await frame.locator('[data-card="0"]').focus();
    for (let n = 0; n < 2; n++) await page.keyboard.press("ArrowDown");
    await expect(frame.locator('[data-card="18"]')).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await press("メニュー");
    await press("みんなで遊ぶ");
    await press("トランプ 変える");
    await press(/^どうぶつ/);
    await press("はじめる");
    await expect(frame.locator("[data-card]")).not.toHaveCount(54);
    await press("メニュー");
    await press("記録");
    await expect(frame.locator("dialog")).toContainText("保存ができていません");
    host.close().closeAllConnections();
  });
});
