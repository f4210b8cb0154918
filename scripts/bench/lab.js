import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../harness/chromium.js";
import { PLAYER_SCRIPT } from "../harness/player.js";
import { watchPaints } from "./probes.js";

/** @import { CDPSession, Page } from "@playwright/test" */

/** Load times scatter more than the other figures, and are quick to take. */
export const LOAD_RUNS = 15;
/** Lets the browser finish opening a tab, which would otherwise compete with the page. */
const SETTLING_MS = 700;

/** @param {CDPSession} devtools */
export const slowCpu = (devtools) => devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

/**
 * Not with a locator, whose own script is a long task in a slow page.
 * @param {Page} page
 * @param {string} selector
 */
export const shown = (page, selector) =>
  page.evaluate((what) => window.paintedWith(what), selector);

/**
 * Leaves the page alone while it loads, since asking it anything costs it time.
 * @param {Page} page
 * @param {string} url
 * @param {number} ms
 */
export async function visit(page, url, ms) {
  await page.goto(url, { waitUntil: "commit" });
  await sleep(ms);
}

export async function openLab() {
  const browser = await chromium.launch(launchOptions());
  return {
    version: browser.version(),
    close: () => browser.close(),
    /**
     * A phone-sized page with nothing cached or stored.
     * @template T
     * @param {{ slow: boolean }} options Slow is 1.6 Mbit/s, a 150 ms round trip and 4× CPU.
     * @param {(page: Page, devtools: CDPSession) => Promise<T>} use
     */
    async coldPage({ slow }, use) {
      const context = await browser.newContext({
        viewport: { width: 360, height: 640 },
        isMobile: true,
        hasTouch: true,
      });
      const page = await context.newPage();
      await page.addInitScript(PLAYER_SCRIPT);
      await page.addInitScript(watchPaints);
      const devtools = await context.newCDPSession(page);
      if (slow) {
        const bytesPerSecond = 1_600_000 / 8;
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", {
          offline: false,
          latency: 150,
          downloadThroughput: bytesPerSecond,
          uploadThroughput: bytesPerSecond,
        });
        await slowCpu(devtools);
      }
      await sleep(SETTLING_MS);
      try {
        return await use(page, devtools);
      } finally {
        await context.close();
      }
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof openLab>>} Lab */
/** @typedef {(lab: Lab, url: string) => Promise<Row[]>} Part */
/** @typedef {import("./report.js").Row} Row */
