import { defineConfig } from "@playwright/test";
import { quickLaunchOptions } from "./scripts/harness/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  reporter: "dot",
  use: {
    launchOptions: quickLaunchOptions(),
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    actionTimeout: 10_000,
  },
});
