// Each browser behind the same few calls. `run` takes a function to run in the page.
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { launchOptions } from "../../scripts/harness/chromium.js";
import { freePort } from "../../scripts/harness/ports.js";
import { findFirefox } from "../../scripts/lib/set-up.js";

async function puppet(options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  return {
    resize: (width, height) => page.setViewport({ width, height }),
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    // Puppeteer's own waits for a load, which a page from Firefox's cache never has.
    back: () => page.evaluate(() => history.back()),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function webkit() {
  const port = await freePort();
  const service = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  for (let tries = 0; tries < 50 && !(await fetch(`${url}/status`).catch(() => null)); tries++) {
    await sleep(100);
  }
  const driver = await new Builder().usingServer(url).forBrowser("MiniBrowser").build();
  return {
    resize: (width, height) =>
      driver
        .manage()
        .window()
        .setRect({ width, height: height + 40 }),
    visit: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    back: () => driver.executeScript("history.back()"),
    run: (script, ...args) => driver.executeScript(script, ...args),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    close: () => driver.quit().finally(() => service.kill()),
  };
}

function chromium() {
  const { executablePath, args } = launchOptions();
  return puppet({
    executablePath,
    args: process.getuid?.() === 0 ? [...args, "--no-sandbox"] : args,
  });
}

const firefox = () => puppet({ browser: "firefox", executablePath: findFirefox() });

export const BROWSERS = { chromium, firefox, webkit };
