import { expect, fingersOn, missOf, PHONE, pairsOf, stopAnimations, test } from "../support.js";

const DEAL = "deal=1";
const ATTACK = "mode=time-attack&deal=1";

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

const upCards = (game) =>
  game
    .cards("up")
    .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.card)).sort((a, b) => a - b));

test("two taps that overlap in time each pick, and a third does not", async ({ game, page }) => {
  const fingers = await fingersOn(page);
  const [a, b] = missOf(DEAL);
  for (const order of [
    [0, 1, 2],
    [1, 0, 2],
  ]) {
    await game.open(DEAL);
    for (const [finger, card] of [a, b, 20].entries()) await fingers.land(finger, game.card(card));
    for (const finger of order) await fingers.lift(finger);
    expect(await upCards(game)).toEqual([a, b].sort((x, y) => x - y));
  }
});

test("taps count while a thumb rests on the glass, and the thumb does not", async ({
  game,
  page,
}) => {
  const fingers = await fingersOn(page);
  await game.open(DEAL);
  await fingers.land(0, game.card(53));
  await game.wait(1500);
  fingers.hold(1100);
  await fingers.tap(game.card(0));
  expect(await upCards(game)).toEqual([0]);
  await fingers.tap(game.button("ゲームをリセット"));
  await fingers.lift(0);
  expect(await upCards(game)).toEqual([]);
});

test("a tap that slides or lingers picks where it began; a drag picks nothing", async ({
  game,
  page,
}) => {
  const fingers = await fingersOn(page);
  await game.open(DEAL);
  await fingers.land(0, game.card(22));
  await fingers.slide(0, 0, 150);
  await fingers.lift(0);
  expect(await upCards(game)).toEqual([]);

  await fingers.land(0, game.card(22));
  await fingers.slide(0, 20, 30);
  await fingers.lift(0);
  await fingers.land(0, game.card(40));
  fingers.hold(1100);
  await fingers.lift(0);
  await expect(game.cards("down")).toHaveCount(52);
  for (const card of [22, 40]) await expect(game.card(card)).toHaveAttribute("data-face");
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("a pinch zooms and picks nothing", async ({ game, page }) => {
  const fingers = await fingersOn(page);
  await game.open(DEAL);
  await fingers.land(0, game.card(21));
  await fingers.land(1, game.card(23));
  await fingers.slide(1, 0, 160);
  for (const finger of [0, 1]) await fingers.lift(finger);
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
  await expect(game.cards("down")).toHaveCount(54);
});

test("a short scroll of a list presses nothing, but one that has just ended loses no tap", async ({
  game,
  page,
}) => {
  const fingers = await fingersOn(page);
  await game.resize({ width: 360, height: 400 });
  await game.open(DEAL);
  await game.press("メニュー");
  const sheet = game.modal.locator(".sheet");
  const setup = sheet.getByRole("button", { name: "今日 日替わり" });
  await sheet.evaluate(({ parentElement: dialog }) => {
    for (const animation of dialog.getAnimations({ subtree: true })) animation.finish();
  });
  await fingers.land(0, setup);
  await fingers.slide(0, 0, -40);
  await expect.poll(() => sheet.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(10);
  // Held still, so that the list does not glide on.
  fingers.hold(200);
  await fingers.lift(0);
  await expect(game.modal).toHaveClass("menu");

  // The browser reports a scroll a frame late, by when the finger has landed.
  await sheet.evaluate((list) => {
    list.addEventListener("pointerenter", () => list.scrollBy(0, -2), { once: true });
  });
  await fingers.land(0, setup);
  fingers.hold(200);
  await fingers.lift(0);
  await expect(game.button("カレンダー")).toBeVisible();
});

test("on a zoomed page a press that scrolled is no pick", async ({ game, page }) => {
  const fingers = await fingersOn(page);
  await game.resize({ width: 180, height: 200 });
  await game.open(DEAL);
  await fingers.land(0, { x: 90, y: 170 });
  await fingers.slide(0, 0, -36);
  await expect.poll(() => page.evaluate(() => visualViewport.pageTop)).toBeGreaterThan(5);
  await fingers.lift(0);
  await expect(game.cards("down")).toHaveCount(54);
});

test("a tap on a card that is turning down picks it", async ({ game, page }) => {
  const fingers = await fingersOn(page);
  const [card] = missOf(DEAL);
  await game.open(DEAL);
  const { x, y } = await fingers.pointOf(game.card(card));
  await game.pick(...missOf(DEAL));
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
  );
  await page.evaluate(() =>
    addEventListener("transitionrun", ({ target }) => target.getAnimations()[0].pause()),
  );
  await game.wait(1200);
  await fingers.tap({ x: x + 20, y });
  expect(await upCards(game)).toEqual([card]);
});

test("the second tap of a double tap does nothing, wherever the first changed things", async ({
  game,
  page,
}) => {
  const fingers = await fingersOn(page);
  const pass = await stopAnimations(page);
  const doubleTap = async (target) => {
    await target.waitFor();
    await expect(game.busy).toHaveCount(0);
    await pass(1000);
    await target.hover();
    const { x, y } = await fingers.pointOf(target);
    await fingers.tap({ x, y });
    await pass(400);
    await fingers.tap({ x: x + 8, y: y - 6 });
  };
  const expectUntouched = async (cards) => {
    await expect(game.modal).toHaveCount(0);
    await expect(game.cards("down")).toHaveCount(cards);
  };
  await game.open(DEAL);
  await doubleTap(game.button("English"));
  await expect(game.button("Reset game")).toBeVisible();
  await doubleTap(game.button("日本語"));
  await doubleTap(game.button("タイムアタック"));
  await expectUntouched(24);
  await doubleTap(game.button("メニュー"));
  await doubleTap(game.modal.getByRole("button", { name: "今日 日替わり" }));
  await doubleTap(game.modal.getByRole("button", { name: "60秒チャレンジ" }));
  await expectUntouched(24);

  await game.open(ATTACK);
  await game.pick(...pairsOf(ATTACK));
  await doubleTap(game.button("もう一回"));
  await expectUntouched(24);
});

test("a result looks guarded until the tapping pauses or two seconds pass, but takes a key", async ({
  game,
  page,
}) => {
  const fingers = await fingersOn(page);
  const pass = await stopAnimations(page);
  await game.open(ATTACK);
  await game.pick(0);
  await game.wait(60_000);
  const again = game.button("もう一回");
  await expect(game.busy).toHaveCount(0);
  for (let taps = 0; taps < 3; taps++) {
    await pass(600);
    await fingers.tap(again);
  }
  await expect(game.modal).toContainText("ゲームオーバー");
  await expect(again).not.toHaveCSS("opacity", "1");
  await pass(250);
  await expect(again).toHaveCSS("opacity", "1");
  await expect(page.locator(".shield")).toHaveCount(0);
  await fingers.tap(again);
  await expect(game.clock).toHaveText("60");

  await game.open(ATTACK);
  await game.pick(...pairsOf(ATTACK));
  await expect(game.busy).toHaveCount(0);
  await again.press("Enter");
  await game.pick(3);
  expect(await upCards(game)).toEqual([3]);
});

test("a result's buttons are not seen until the records have had their say above them", async ({
  game,
  page,
}) => {
  await stopAnimations(page);
  await game.open(ATTACK);
  const opacity = await page.evaluate((cards) => {
    for (const card of cards) document.querySelector(`[data-card="${card}"]`).click();
    const dialog = document.querySelector("dialog");
    return new Promise((resolve) => {
      const look = () => resolve(getComputedStyle(dialog.querySelector("footer")).opacity);
      new MutationObserver(look).observe(dialog, { attributeFilter: ["open"] });
    });
  }, pairsOf(ATTACK));
  expect(opacity).toBe("0");
  await expect(game.modal.locator("footer")).toHaveCSS("opacity", "1");
  await expect(game.modal.locator(".remarks")).not.toBeEmpty();
});

test("at the manual pace a double tap keeps its miss, and the words dismiss it", async ({
  game,
  page,
}) => {
  const fingers = await fingersOn(page);
  const [first, second] = missOf(DEAL);
  await stopAnimations(page);
  await game.open(`${DEAL}&pace=manual`);
  const point = await fingers.pointOf(game.card(second));
  for (const target of [game.card(first), point, point]) await fingers.tap(target);
  await expect(game.cards("up")).toHaveCount(2);
  await fingers.tap(page.getByText("タップで次へ", { exact: true }));
  await expect(game.status).toHaveText("プレイヤー2の番");
});

test("a tap beside the menu closes it, and picks nothing", async ({ game, page }) => {
  const fingers = await fingersOn(page);
  await stopAnimations(page);
  await game.resize({ width: 1024, height: 768 });
  await game.open(DEAL);
  const point = await fingers.pointOf(game.card(18));
  await game.press("メニュー");
  await game.modal.waitFor();
  for (const _ of [1, 2]) await fingers.tap(point);
  await expect(game.modal).toHaveCount(0);
  await expect(game.cards("down")).toHaveCount(54);
});

test("a screen that a finger closes leaves no focus ring behind", async ({ game, page }) => {
  await game.open();
  await page.locator("[data-dojo-play]").tap();
  await expect(game.cards("down")).toHaveCount(12);
  await game.playToEnd();
  await game.wait(3000);
  await game.button("閉じる").tap();
  await expect(page.locator("[data-card]:focus")).toHaveCount(1);
  await expect(page.locator(":focus-visible")).toHaveCount(0);
});
