import { defineConfig } from "vite";
import { notices } from "./scripts/page/notices.js";
import { onePage } from "./scripts/page/one-page.js";
import { chunks } from "./scripts/page/parts.js";

export default defineConfig({
  publicDir: "web/public",
  build: { reportCompressedSize: false },
  plugins: [chunks, notices, onePage],
});
