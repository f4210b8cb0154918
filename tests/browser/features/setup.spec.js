import { expect, facesOf, missOf, pairsOf, test } from "../support.js";

const search = (page) => decodeURIComponent(new URL(page.url()).search);
const option = (page, group, name) =>
  page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name, exact: true });

async function openSetup(page) {
  await page.locator("#menu").dispatchEvent("click");
  await page.locator('[data-way="setup"]').dispatchEvent("click");
}

test("the computer is two taps away, and a click in its turn is ignored", async ({
  game,
  page,
}) => {
  await game.open();
  await game.fromMenu("やさしい");
  expect(search(page)).toBe("?players=human,easy");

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
  await page.locator("#menu").click();
  await page.locator('[data-level="master"]').click();
  await expect(page.locator(".name").last()).toContainText("名人");
  await game.playToEnd();
  await expect(game.status).toHaveText(/の勝ち！$/);
});

test("a parent sets up a picture game, which the address and the menu remember", async ({
  game,
  page,
}) => {
  await game.open();
  await openSetup(page);
  await page.getByRole("textbox", { name: "1人目" }).fill("さくら");
  await page.getByRole("combobox", { name: "2人目" }).selectOption("easy");
  await option(page, "どのカード？", "イラスト").check();
  await expect(page.locator("output")).toHaveText("24枚");
  await expect(page.getByRole("group", { name: /そろえ方|制限時間/ })).toHaveCount(0);
  await page.getByRole("slider").press("End");
  await expect(page.locator("output")).toHaveText("52枚");
  await expect(game.modal).toContainText("「54枚」は、トランプのとき");
  await page.getByRole("slider").press("Home");
  for (let step = 0; step < 4; step++) await game.button("増やす").click();
  await page.mouse.click(5, 5);
  await page.getByRole("textbox", { name: "1人目" }).press("Enter");

  const expectHerGame = async (level) => {
    await expect(game.status).toHaveText("さくらの番");
    await expect(game.cards("down")).toHaveCount(12);
    expect(search(page)).toBe(`?players=human,${level}&faces=pictures&cards=12`);
  };
  await expectHerGame("easy");
  await game.reload();
  await expectHerGame("easy");
  await game.fromMenu("ふつう");
  await expectHerGame("normal");
  await game.open();
  await expect(game.status).toHaveText("プレイヤー1の番");
  await game.fromMenu("前回の設定で遊ぶ");
  await expectHerGame("easy");
});

test("ぴったり follows the person's rank from one game to the next", async ({ game, page }) => {
  await game.open("cards=24&faces=letters");
  await game.fromMenu("ぴったり");
  await expect.poll(() => search(page)).toContain("human,3kyu");
  await game.playToEnd();
  const [, rank] = (await page.locator(".remarks:not(:empty)").textContent()).match(/いま(.+)です/);
  await game.press("もう一回");
  await expect(game.status).toHaveText(`CPU（${rank}）の番`);
});

test("the list of decks may be used before the library has been read", async ({ game, page }) => {
  await game.open("deck=kuku");
  await game.press("メニュー");
  await game.modal.locator('[data-way="setup"]').evaluate((tile) => {
    tile.click();
    document.querySelector(".which-deck").dispatchEvent(new Event("change"));
  });
  await expect(page.locator(".which-deck")).toHaveValue("kuku");
});

test("a deck stays on the table across the switch to time attack", async ({ game, page }) => {
  await game.open("deck=kuku");
  await expect(page.locator(".detail")).toHaveText("九九");
  await game.press("タイムアタック");
  await expect(game.clock).toHaveText("60");
  expect(search(page)).toContain("deck=kuku");
});

test("a person keeps their name from any seat, and sees it when playing alone", async ({
  game,
  page,
}) => {
  await game.open("players=easy,human&tries=1,3&cards=12");
  await game.fromMenu("人数やカードを選ぶ");
  await page.getByRole("textbox", { name: "2人目" }).fill("はな");
  await game.press("スタート");
  await game.fromMenu("つよい");
  await expect(game.status).toHaveText("はなの番");
  expect(search(page)).toBe("?players=human,hard&cards=12");
  await game.press("タイムアタック");
  await expect(page.locator(".name").first()).toHaveText("はな");
});

test("a time limit is on offer to one seat, and gives way to a second", async ({ game, page }) => {
  await game.open("mode=time-attack");
  await openSetup(page);
  await page.getByText("くわしいルール").click();
  await option(page, "制限時間", "90秒").check();
  await game.button("スタート").click();
  await expect(game.clock).toHaveText("90");
  await openSetup(page);
  await option(page, "だれが遊ぶ？", "3人").check();
  await page.getByText("くわしいルール").click();
  await expect(option(page, "制限時間", "90秒")).toBeDisabled();
  await expect(game.modal).toContainText("ひとりで遊ぶときに選べます");
  await game.button("スタート").click();
  expect(search(page)).toBe("?players=human,human,human&faces=letters&cards=24");
});

test("a family evens a game up, with a deck, and its names are one tap away next time", async ({
  game,
  page,
}) => {
  await game.open("cards=24");
  await openSetup(page);
  await page.getByRole("textbox", { name: "1人目" }).fill("たろう");
  await page.getByRole("textbox", { name: "2人目" }).fill("\u200b\u3164");
  await option(page, "どのカード？", "いろいろ").check();
  await page.getByRole("combobox", { name: "カードの種類" }).selectOption("animals");
  await page.getByText("ハンデ", { exact: true }).click();
  await page.getByRole("switch", { name: "おまかせ" }).click();
  await option(page, "たろうは？", "小さな子").check();
  await option(page, "プレイヤー2は？", "おとな").check();
  await expect(page.locator(".chosen")).toContainText(/たろうは\d回はずすまで/);
  await game.button("スタート").click();
  await expect(game.status).toHaveText("たろうの番");
  expect(search(page)).toMatch(/^\?deck=animals&cards=24&tries=\d/);
  await game.playToEnd();

  await game.open();
  await openSetup(page);
  await game.button("たろう").click();
  const opponent = page.getByRole("combobox", { name: "2人目" });
  await opponent.selectOption("master");
  await expect(game.modal).not.toContainText("最善手を計算しません");
  await option(page, "だれが遊ぶ？", "3人").check();
  await expect(game.modal).toContainText("最善手を計算しません");
  await opponent.selectOption({ index: 1 });
  await game.button("スタート").click();
  await expect(game.status).toHaveText("たろうの番");
  expect(search(page)).toMatch(/^\?players=human,\d+(kyu|dan),human$/);
});

test("a name stays text, and the layout holds", async ({ game, page }) => {
  const names = [
    "<img src=x onerror=alert(1)>",
    "鬱".repeat(20),
    "W".repeat(20),
    "👨‍👩‍👧".repeat(21),
  ];
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("players=human,human,human,human&cards=12");
  const board = await page.getByRole("grid").boundingBox();
  await openSetup(page);
  for (const [seat, name] of names.entries()) await page.getByRole("textbox").nth(seat).fill(name);
  await game.button("スタート").click();
  await expect(page.locator(".name")).toHaveText([
    names[0].slice(0, 20),
    names[1],
    names[2],
    "👨‍👩‍👧".repeat(20),
  ]);
  await game.playToEnd();
  expect(await page.getByRole("grid").boundingBox()).toEqual(board);
  await game.button("振り返り").click();
  await expect(game.modal).toContainText(names[1]);
  await expect(page.locator("img")).toHaveCount(0);
  expect(await page.locator(".content").evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(
    0,
  );
  expect(search(page)).toBe("?players=human,human,human,human&cards=12");
});

test("at the manual pace a miss stays until a tap between the cards, or Enter", async ({
  game,
  page,
}) => {
  await game.open("pace=manual&deal=1");
  await game.pick(...missOf("deal=1"));
  await game.wait(60_000);
  await expect(game.cards("up")).toHaveCount(2);
  await page
    .getByRole("gridcell")
    .nth(20)
    .click({ position: { x: 1, y: 1 } });
  await expect(game.status).toHaveText("プレイヤー2の番");

  await game.pick(missOf("deal=1")[0]);
  await game.card(missOf("deal=1")[1]).dblclick();
  await expect(game.cards("up")).toHaveCount(2);
  await page.keyboard.press("Enter");

  await game.pick(missOf("deal=1")[0]);
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(game.cards("up")).toHaveCount(2);
  await page.keyboard.press("Enter");
  await expect(game.status).toHaveText("プレイヤー2の番");
  await expect(game.cards("up")).toHaveCount(0);
});

test("a link survives chat apps and Japanese keyboards", async ({ game }) => {
  for (const query of [
    "MODE=Time-Attack&Deal=42&LANG=EN",
    "mode=%20time-attack+&deal=42%E3%80%80&lang=+en&ref=x%26time%3D17#top",
    "mode=time-attack&amp;deal=42&amp;lang=en-US",
    "mode=time-attack&deal=４２%E2%80%8B&lang=ｅｎ",
  ]) {
    await game.open(query);
    await game.pick(7);
    await expect(game.card(7)).toHaveAttribute("data-face", facesOf("mode=time-attack&deal=42")[7]);
    await expect(game.button("Reset game")).toBeVisible();
    await expect(game.notice).toBeEmpty();
  }
});

test("a value that makes no sense gives the duel and a notice that names it", async ({ game }) => {
  for (const [query, name] of [
    ["deal=12.5", "deal"],
    ["faces=letters&cards=54", "cards"],
    ["mode=time-attack&players=human,easy", "mode"],
    ["daily=2026-02-30", "daily"],
    ["lang=fr", "lang"],
  ]) {
    await game.open(query);
    await expect(game.notice).toContainText(`「${name}」`);
    await expect(game.cards("down")).toHaveCount(54);
    await game.pick(pairsOf("deal=1")[0]);
    await expect(game.cards("up")).toHaveCount(1);
  }
});
