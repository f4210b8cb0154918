// A browser's one tab, used as a player would.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fakeClock } from "../../scripts/harness/fake-clock.js";
import { PLAYER_SCRIPT } from "../../scripts/harness/player.js";
import { BROWSERS } from "./drivers.js";

const SCREENSHOTS = "build/engines";
const PATIENCE_MS = 60_000;

export async function until(isTrue) {
  for (const deadline = Date.now() + PATIENCE_MS; !(await isTrue()); await sleep(50)) {
    assert.ok(Date.now() < deadline, `gave up waiting for ${isTrue}`);
  }
}

/** @param {string} label Begins its screenshots' names. */
export async function openTab(name, label, size) {
  const browser = await BROWSERS[name]();
  await browser.resize(...size);
  mkdirSync(SCREENSHOTS, { recursive: true });

  const text = (selector) =>
    browser.run((one) => document.querySelector(one)?.textContent ?? null, selector);
  const has = async (selector) => (await text(selector)) !== null;
  const find = (selector) =>
    until(() => has(selector)).catch(() => assert.fail(`${name} never showed ${selector}`));
  return {
    ...browser,
    text,
    has,
    find,
    async open(address) {
      await browser.visit(address);
      await find("html:not(.waiting) .arranged");
    },
    // As a person would, it waits for the guard against double taps to drop.
    async press(selector) {
      await find(selector);
      await until(async () => !(await has(".shield")));
      await browser.click(selector);
    },
    takeOverClock: () => browser.run(`${PLAYER_SCRIPT}; (${fakeClock})()`),
    async shoot(what, settlingMs = 300) {
      await sleep(settlingMs);
      writeFileSync(`${SCREENSHOTS}/${name}-${label}-${what}.png`, await browser.screenshot());
    },
  };
}
