import { defineConfig } from "vite";
import { offline } from "./scripts/lib/offline.js";
import { onePage } from "./scripts/page/one-page.js";

export default defineConfig({
  publicDir: "web/public",
  plugins: [onePage(), offline()],
});
