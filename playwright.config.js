import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/harness/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  reporter: "dot",
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    actionTimeout: 10_000,
  },
});
