import { findChromium } from "../lib/set-up.js";

/** How Playwright starts the machine's own Chromium. */
export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update"],
});
