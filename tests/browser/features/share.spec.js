import { expect, pairsOf, test } from "../support.js";

const QUERY = "mode=time-attack&deal=77";

async function shareResult(game) {
  await game.open(QUERY);
  const [first, ...rest] = pairsOf(QUERY);
  await game.pick(first);
  await game.wait(4200);
  await game.pick(...rest);
  await game.press("送る");
}

test("the system's share sheet comes first", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      window.shared = data;
    };
  });
  await shareResult(game);
  await expect.poll(() => page.evaluate(() => window.shared)).toBeTruthy();
  const { text, url } = await page.evaluate(() => window.shared);
  expect(text).toContain("4.2秒、12手");
  expect(url).toContain(`${game.url}?${QUERY}`);
});

for (const [what, error, copies] of [
  ["cancelled shares nothing", "AbortError", 0],
  ["refused falls back on the clipboard", "NotAllowedError", 1],
]) {
  test(`a share sheet that is ${what}`, async ({ game, page }) => {
    await page.addInitScript((name) => {
      window.copied = [];
      navigator.clipboard.writeText = async (text) => window.copied.push(text);
      navigator.share = () => {
        window.asked = true;
        return Promise.reject(new DOMException("", name));
      };
    }, error);
    await shareResult(game);
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
    expect(await page.evaluate(() => window.copied.length)).toBe(copies);
    await expect(page.locator(".message")).toHaveText(copies ? /コピーしました/ : "");
  });
}

test("without one, the clipboard", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await shareResult(game);
  await expect(game.modal).toContainText("コピーしました");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    `${game.url}?${QUERY}`,
  );
});

test("with the clipboard blocked, selectable text that opens the same deal", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await game.open("cards=36&players=human,hard");
  await game.pick(9);
  const face = await game.card(9).getAttribute("data-face");
  await game.fromMenu("送る");
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.goto((await page.getByRole("textbox").inputValue()).split("\n")[0]);
  await game.ready();
  await game.pick(9);
  await expect(game.card(9)).toHaveAttribute("data-face", face);
});
