import { defineConfig } from "vite";
import { BUILD_TARGET } from "./scripts/page/browsers.js";
import { notices } from "./scripts/page/notices.js";
import { onePage } from "./scripts/page/one-page.js";
import { chunks } from "./scripts/page/parts.js";

export default defineConfig({
  publicDir: "web/public",
  build: { target: BUILD_TARGET, reportCompressedSize: false },
  plugins: [chunks, notices, onePage],
});
