import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.js";

export default defineConfig(browserTests, { testDir: ".", outputDir: "../../build/monkey" });
