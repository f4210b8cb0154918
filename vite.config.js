import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { finishPage } from "./scripts/lib/finish-page.js";
import { offline } from "./scripts/lib/offline.js";

export default defineConfig({
  publicDir: "web/public",
  build: { modulePreload: false },
  plugins: [viteSingleFile(), finishPage(), offline()],
});
