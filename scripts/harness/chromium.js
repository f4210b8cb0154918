import { findChromium, findHeadlessShell } from "../lib/set-up.js";

/** How Playwright starts the machine's own Chromium. */
export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update"],
});

/** For tests of the page alone, which need nothing of the browser round it. */
export const quickLaunchOptions = () => ({
  ...launchOptions(),
  executablePath: findHeadlessShell() ?? findChromium(),
});
