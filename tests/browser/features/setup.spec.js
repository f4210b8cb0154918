import { expect, facesOf, missOf, pairsOf, test } from "../support.js";
import { addPeople, nameField } from "./family.js";

const search = (page) => decodeURIComponent(new URL(page.url()).search);
const option = (page, group, name) =>
  page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name, exact: true });

test("a parent sets up a picture game, and loses nothing on the way", async ({ game, page }) => {
  await game.open();
  await game.fromMenu("みんなで遊ぶ");
  await nameField(page, 1).fill("さくら");
  await page.getByRole("combobox", { name: "2人目" }).selectOption("easy");
  await game.press("トランプ 変える");
  await game.modal.getByRole("button", { name: /^カードを作る/ }).click();
  await expect(game.modal).not.toHaveClass(/deck-picker/);
  await game.back();
  await game.press("どうぶつ");
  await expect(nameField(page, 1)).toHaveValue("さくら");
  await page.getByRole("slider").press("Home");
  for (let step = 0; step < 4; step++) await game.press("増やす");
  await page.getByText("くわしいルール").click();
  await expect(option(page, "並べ方", "ばらばら")).toBeVisible();
  await expect(page.getByRole("group", { name: /そろえ方|制限時間/ })).toHaveCount(0);

  await game.reload();
  await game.fromMenu("みんなで遊ぶ");
  await nameField(page, 1).press("Enter");
  await expect(game.status).toHaveText("さくらの番");
  expect(search(page)).toBe("?players=human,easy&deck=animals&cards=12");

  await game.fromMenu("みんなで遊ぶ", "すぐにふたりで対戦");
  await expect(game.status).toHaveText("プレイヤー1の番");
  await expect(game.cards("down")).toHaveCount(54);
});

test("おまかせ asks for every age, and its help follows the person", async ({ game, page }) => {
  await game.open("faces=pictures&cards=16");
  await game.fromMenu("みんなで遊ぶ");
  await nameField(page, 1).fill("さくら");
  await nameField(page, 2).fill("ママ");
  await page.getByRole("switch", { name: "おまかせ" }).click();
  await option(page, "さくらは？", "小さな子").click();
  await game.press("はじめる");
  await expect(option(page, "ママは？", "小さな子")).toBeFocused();
  await expect(game.modal).toContainText("ママの年ごろを選んでください");
  await option(page, "ママは？", "おとな").click();
  await game.press("はじめる");
  await expect.poll(() => search(page)).toMatch(/tries=[2-5],1/);

  await game.reload();
  await game.fromMenu("みんなで遊ぶ");
  await nameField(page, 1).fill("ママ");
  await expect(game.modal).toContainText("「ママ2」になります");
  await nameField(page, 2).fill("さくら");
  await game.press("はじめる");
  await expect(game.status).toHaveText("ママの番");
  expect(search(page)).toMatch(/tries=1,[2-5]/);

  // The form states the handicap that the sitting has come to, and not a newcomer's.
  await game.playToEnd();
  await game.fromMenu("みんなで遊ぶ");
  await expect(page.locator(".chosen")).toContainText("さくらは");
  const [, tries] = (await page.locator(".chosen").textContent()).match(/さくらは(\d)回/);
  await game.press("はじめる");
  await expect(game.modal).toBeHidden();
  expect(search(page)).toMatch(new RegExp(`tries=\\d,${tries}`));
});

test("a fair game for three known people takes five taps", async ({ game, page }) => {
  await game.open();
  await addPeople(game, ["さくら", "小さな子"], ["ママ", "おとな"], ["パパ", "おとな"]);
  await game.open();
  await game.fromMenu("みんなで遊ぶ");
  await game.press("3人みんなで");
  await page.getByRole("switch", { name: "おまかせ" }).click();
  await game.press("はじめる");
  await expect(page.locator(".seat .name")).toHaveCount(3);
  expect(search(page)).toMatch(/tries=|again=/);
});

test("a name stays text, and the layout holds", async ({ game, page }) => {
  const names = [
    "<img src=x onerror=alert(1)>",
    "鬱".repeat(20),
    "W".repeat(20),
    "👨‍👩‍👧".repeat(21),
  ];
  await game.resize({ width: 320, height: 568 });
  await game.open("players=human,human,human,human&cards=12");
  const board = await page.getByRole("grid").boundingBox();
  await game.fromMenu("みんなで遊ぶ");
  for (const [seat, name] of names.entries()) await page.getByRole("textbox").nth(seat).fill(name);
  await expect(game.modal.getByText("名前は20文字まで")).toHaveCount(2);
  await game.button("はじめる").click();
  await expect(page.locator(".name")).toHaveText([
    names[0].slice(0, 20),
    names[1],
    names[2],
    "👨‍👩‍👧".repeat(20),
  ]);
  await game.playToEnd();
  expect(await page.getByRole("grid").boundingBox()).toEqual(board);
  await game.modal.getByRole("button", { name: "振り返り" }).click();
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
