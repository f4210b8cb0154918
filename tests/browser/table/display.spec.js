import { expect, facesOf, missOf, PHONE, pairsOf, test } from "../support.js";

const boxesOf = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.filter((one) => one.checkVisibility()).map((one) => one.getBoundingClientRect().toJSON()),
    );

test.use({ reducedMotion: "reduce" });

test("a computer opponent's name is whole on the narrowest phone", async ({ game, page }) => {
  await game.resize({ width: 320, height: 568 });
  for (const level of ["easy", "normal", "hard", "master"]) {
    await game.open(`players=human,${level}`);
    const name = page.locator('[data-seat="2"] .name');
    expect(await name.evaluate((one) => one.scrollWidth - one.clientWidth), level).toBe(0);
  }
});

test("at 360×640 every deck's cards are at least 44 px each way", async ({ game, page }) => {
  await game.resize(PHONE);
  const sizes = [10, 14, 22, 26, 34, 38, 46, 50].map((cards) => `cards=${cards}`);
  for (const query of ["", "mode=time-attack", "players=human,human,human,human", ...sizes]) {
    await game.open(query);
    const [{ width, height }] = await boxesOf(page, "[data-card]");
    expect(Math.min(width, height), query).toBeGreaterThanOrEqual(44);
  }
});

test("nothing moves a card: not the script, an offer, a language, or the end", async ({
  game,
  page,
  browser,
}) => {
  const places = (tab) =>
    tab.locator("[data-card]").evaluateAll((all) =>
      Object.fromEntries(
        all.map((card) => {
          const { x, y } = card.getBoundingClientRect();
          return [card.dataset.card, [x, y]];
        }),
      ),
    );
  const scriptless = await browser.newPage({ viewport: PHONE, javaScriptEnabled: false });
  await scriptless.goto(game.url);
  const painted = await places(scriptless);
  await expect(scriptless.locator("noscript p").last()).toBeInViewport();
  await scriptless.close();

  await game.resize(PHONE);
  await game.open();
  await game.pick(0);
  await game.open("deal=1");
  const dealt = await places(page);
  // The HTML's rows run from the other side, so their rounding falls the other way.
  const near = ([card, place]) => [card, place.map((px) => expect.closeTo(px, 0.5))];
  expect(dealt).toEqual(Object.fromEntries(Object.entries(painted).map(near)));
  await game.fromMenu("English");
  await game.press("Close");
  await game.pick(...pairsOf("deal=1"));
  expect(await places(page)).toEqual(dealt);
});

test("a double tap does not zoom, a pinch may, and faces are not translated", async ({
  game,
  page,
}) => {
  await game.open();
  await expect(game.card(0)).toHaveCSS("touch-action", "manipulation");
  expect(await page.locator("[name=viewport]").getAttribute("content")).not.toMatch(
    /user-scalable|maximum/,
  );
  expect(await game.card(0).evaluate((card) => card.translate)).toBe(false);
});

test("red and black stay the same in dark and forced colours", async ({ game, page }) => {
  await game.open("deal=1");
  await game.pick(...["H13", "S07"].map((face) => facesOf("deal=1").indexOf(face)));
  const inks = () =>
    page.locator(".face").evaluateAll((all) => all.map((face) => getComputedStyle(face).color));
  const usual = await inks();
  expect(usual[0]).not.toBe(usual[1]);
  for (const forcedColors of ["none", "active"]) {
    await page.emulateMedia({ colorScheme: "dark", forcedColors });
    expect(await inks()).toEqual(usual);
    await expect(game.cards("up").first()).toHaveCSS("background-color", "rgb(248, 244, 233)");
    await expect(game.cards("down").first()).not.toHaveCSS(
      "background-color",
      "rgb(248, 244, 233)",
    );
  }
});

test("cards move only where motion is welcome", async ({ game, page }) => {
  const animationsOnPick = (card) =>
    game.card(card).evaluate((element) => {
      element.click();
      return document.getAnimations().length;
    });
  await game.open();
  expect(await animationsOnPick(0)).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animationsOnPick(1)).toBeGreaterThan(0);
});

test("an up card is framed at 3:1 against a matched one, whose red stays legible", async ({
  game,
  page,
}) => {
  const faces = facesOf("deal=1");
  await game.open("deal=1");
  await game.pick(...["H13", "D13", "S07"].map((face) => faces.indexOf(face)));
  const style = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((one, name) => getComputedStyle(one)[name], property);
  const colourOf = async (...where) =>
    (await style(...where)).match(/\d+/g).slice(0, 3).map(Number);
  const luminance = (colour) =>
    colour.reduce(
      (sum, part, index) =>
        sum + [0.2126, 0.7152, 0.0722][index] * ((part / 255 + 0.055) / 1.055) ** 2.4,
      0.05,
    );
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const paper = await colourOf('[data-state="matched"]', "backgroundColor");
    const opacity = await style('[data-state="matched"] .face', "opacity");
    const red = await colourOf('[data-state="matched"] .face', "color");
    const faded = red.map((part, index) => part * opacity + paper[index] * (1 - opacity));
    for (const ink of [faded, await colourOf('[data-state="up"]', "boxShadow")]) {
      expect(luminance(paper) / luminance(ink), colorScheme).toBeGreaterThan(3);
    }
  }
});

test("a pair flies to its taker, and neither that nor confetti outlives a reset", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open("cards=4&faces=letters&deal=1");
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      return animate.call(this, frames, { ...timing, duration: 60_000 });
    };
  });
  await game.pick(...pairsOf("cards=4&faces=letters&deal=1"));
  await game.wait(1000);
  await expect(page.locator('.token[data-seat="1"]')).toHaveCount(4);
  await expect(page.locator(".confetti")).not.toHaveCount(0);
  await page.keyboard.press("Escape");
  await game.press("ゲームをリセット");
  await expect(page.locator(".token, .confetti")).toHaveCount(0);
});

test("scattered cards lie askew, each inside its own cell", async ({ game, page }) => {
  for (const [viewport, cards] of [
    [PHONE, 54],
    [PHONE, 8],
    [{ width: 568, height: 320 }, 54],
    [{ width: 1280, height: 720 }, 24],
  ]) {
    await game.resize(viewport);
    await game.open(`layout=scattered&cards=${cards}&deal=1`);
    const [cells, boxes] = [
      await boxesOf(page, "[role=gridcell]:has(button)"),
      await boxesOf(page, "[data-card]"),
    ];
    const strays = boxes.filter(({ x, y, right, bottom }, index) => {
      const cell = cells[index];
      return x < cell.x || y < cell.y || right > cell.right || bottom > cell.bottom;
    });
    expect(strays).toEqual([]);
    expect(new Set(boxes.map(({ width }) => width)).size).toBeGreaterThan(cards / 2);
  }
});

test("sound is off until switched on, and resumes at the next gesture", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.tones++;
      window.audio = this.context;
      start.call(this, at);
    };
  });
  const tones = () => page.evaluate(() => window.tones);
  const order = pairsOf("deal=1");
  await game.open("deal=1");
  await game.card(order[0]).click();
  expect(await tones()).toBe(0);

  await game.fromMenu("設定");
  await page.getByRole("switch", { name: "効果音" }).click();
  await expect.poll(tones).toBeGreaterThan(0);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await page.evaluate(() => window.audio.suspend());
  await game.card(order[1]).click();
  await expect(game.score(1)).toHaveText("1");
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe("running");
  const before = await tones();
  await game.card(order[2]).click();
  await expect.poll(tones).toBe(before + 1);
});

test("face up, every card is named, a pick stands out, and a wrong pair says its cost", async ({
  game,
  page,
}) => {
  const query = "faceup=yes&faces=letters&cards=8&deal=1";
  const [first, second] = missOf(query);
  const paper = (card) => game.card(card).evaluate((one) => getComputedStyle(one).backgroundColor);
  await game.open(`${query}&lang=en`);
  await expect(game.card(first)).toHaveAccessibleName(/face up, A$/);
  await game.pick(first);
  await expect(game.card(first)).toHaveAccessibleName(/picked, A$/);
  expect(await paper(first)).not.toBe(await paper(second));
  await game.pick(second);
  await expect(page.locator(".detail")).toHaveText("Wrong pair! Short wait");
  expect(await game.spoken()).toContain("Wrong pair");
  await game.wait(2000);
  expect(await game.spoken()).toBe("Pick again");
  await expect(game.cards("open")).toHaveCount(8);

  await game.resize(PHONE);
  await game.open("faceup=yes&deck=english&cards=16");
  await expect(page.getByRole("row")).toHaveCount(8);
});
