import { expect, PHONE, pairsOf, test, violationsIn } from "../support.js";

test.use({ viewport: PHONE });

const FIRST = "players=human,10kyu&cards=12";
const search = (page) => decodeURIComponent(new URL(page.url()).search.slice(1));

/** The query of the game in play, with its deal, as it was saved at its first pick. */
async function dealOf(game) {
  const saves = Object.values(await game.stored()).filter((text) => text.includes('"over":false'));
  return saves[0].match(/\S+&deal=\d+/)[0];
}

/** The picks that take every pair, once card 0 is up. */
async function pairsFromFirst(game) {
  const cards = pairsOf(await dealOf(game));
  const partner = cards[cards.indexOf(0) ^ 1];
  return [partner, ...cards.filter((card) => card !== 0 && card !== partner)];
}

async function win(game) {
  await game.pick(0);
  await game.pick(...(await pairsFromFirst(game)));
  await game.wait(3000);
  await expect(game.modal).toContainText("あなたの勝ち");
}

test("one tap starts a first game, whose belt, prize and day are there after a reload", async ({
  game,
  page,
}) => {
  await game.open();
  await page.locator("[data-dojo-play]").click();
  await expect(page.locator(".name")).toHaveText(["あなた", "おむすび"]);
  await expect(game.modal).toBeHidden();
  await expect(page.locator(".detail")).toHaveText("あと1勝で10級の帯");
  await expect(page.locator(".speech")).toHaveText("ころころ、よろしくね");
  await win(game);
  await expect(game.modal).toContainText(/10級の帯.*青海波/s);
  await game.resize({ width: 240, height: 427 });
  await expect(game.modal.locator("[data-dojo-play]")).toBeInViewport({ ratio: 1 });
  await game.resize(PHONE);

  await game.press("使ってみる");
  await expect(game.button(/^桜/)).toHaveAttribute("aria-disabled", "true");
  await game.press("青海波");
  await page.keyboard.press("Escape");
  await game.modal.locator("[data-dojo-play]").click();
  await expect.poll(() => search(page)).not.toBe(FIRST);
  await expect(page.locator("html")).toHaveAttribute("data-back", "seigaiha");

  await game.reload();
  await game.fromMenu("今日");
  await expect(game.modal).toContainText("今日が1日目");
  await game.fromMenu("道場");
  await expect(game.modal.locator("[data-step=beaten] b")).toHaveText(["おむすび"]);
  expect(await violationsIn(page)).toEqual([]);
});

test("a friendly moves no belt, and a game that was left comes back with a reload", async ({
  game,
  page,
}) => {
  await page.goto(`${game.url}#dojo`);
  await game.ready();
  await game.press(/^ぷくぷく、8級、16枚/);
  await expect(page.locator(".detail")).toHaveText("練習試合");
  await game.pick(0);
  await game.reload();
  await expect(game.cards("up")).toHaveCount(1);
  await win(game);
  await game.press("道場");
  await expect(game.modal.locator("[data-step=beaten]")).toHaveCount(0);
  await game.modal.locator("[data-dojo-play]").click();
  await expect.poll(() => search(page)).toBe(FIRST);
});

test("the way to the computer goes back to a game that was left, and a friendly does not", async ({
  game,
  page,
}) => {
  await game.open();
  await page.locator("[data-dojo-play]").click();
  await expect(game.cards("down")).toHaveCount(12);
  await game.pick(0);
  await game.fromMenu("道場", "ぷくぷく");
  await expect(game.cards("down")).toHaveCount(16);
  await game.open();
  await page.locator("[data-dojo-play]").click();
  await expect(game.cards("down")).toHaveCount(11);
});

test("a whole game goes by keys and announcements, and a pick in the computer's turn is ignored", async ({
  game,
  page,
}) => {
  await game.open("lang=en");
  await page.locator("[data-dojo-play]").press("Enter");
  await expect.poll(game.spoken).toMatch(/One win for the 10 kyu belt\. Your turn$/);
  await game.card(0).press("Enter");
  const cards = pairsOf(await dealOf(game));
  const four = Math.floor(cards.indexOf(0) / 4);
  await game.card(cards[(4 * four + 4) % cards.length]).press("Enter");
  await game.wait(1200);
  await game.card(0).press("Enter");
  await expect(game.cards("up")).toHaveCount(0);
  await game.wait(900);
  expect(await game.spoken()).toMatch(/^Omusubi, Row \d, column \d, \w+ of \w+$/);
  while (!(await game.modal.isVisible())) {
    await game.wait(900);
    if (!/Your turn$/.test(await game.spoken())) continue;
    for (const card of cards) {
      if (await game.cards("down").and(game.card(card)).count())
        await game.card(card).press("Enter");
    }
    await game.wait(3000);
  }
  await expect(game.modal).toContainText("Omusubi: “");
});

test("a game against the Master has 54 cards and ends, and ぴったり shows a name and no rank", async ({
  game,
  page,
}) => {
  await game.open();
  await game.fromMenu("道場", "一心名人");
  await expect(game.cards("down")).toHaveCount(54);
  expect((await game.card(0).boundingBox()).height).toBeGreaterThanOrEqual(44);
  await game.playToEnd();
  await expect(game.status).toHaveText(/の勝ち！$/);
  await game.wait(3000);
  await game.fromMenu("道場", "ぴったり");
  await expect(page.locator(".detail")).not.toContainText("練習試合");
  await expect(page.locator(".speech[aria-live]")).not.toBeEmpty();
  await expect(page.locator("main")).not.toContainText(/[級段]/);
});

test("with two people it asks who plays, and a belt or an answer is only theirs", async ({
  game,
  page,
}) => {
  await game.open();
  await game.fromMenu("遊ぶ人");
  for (const name of ["はな", "たろう"]) {
    await game.press("新しい人");
    await game.modal.getByRole("textbox").fill(name);
    await game.modal.getByRole("textbox").press("Enter");
  }
  await game.open();
  await page.locator("[data-dojo-play]").click();
  await game.press(/たろう$/);
  await expect(page.locator(".name").first()).toHaveText("たろう");
  await game.pick(0);
  await game.pick(...(await pairsFromFirst(game)));
  await game.wait(3000);
  await game.press("道場");
  await expect(game.modal.locator("[data-step=beaten]")).toHaveCount(1);
  await game.press(/はな$/);
  await expect(game.modal.locator("[data-step=beaten]")).toHaveCount(0);

  await game.open("puzzle=363");
  await game.press(/はな$/);
  await expect(page.locator(".name").first()).toHaveText("はな");
  await game.cards("down").first().click();
  await game.fromMenu("今日", /たろう$/);
  await expect(game.modal).toContainText("名人に勝つ一手を考える");
  await game.fromMenu("遊ぶ人");
  await expect(game.modal.getByRole("button", { name: /帯$/ })).toHaveText(/たろう\s*10級の帯/);
});
