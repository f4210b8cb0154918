import { defineConfig } from "vite";
import { notices } from "./scripts/page/notices.js";
import { onePage } from "./scripts/page/one-page.js";
import { chunks } from "./scripts/page/parts.js";

/** The page only detects encodings, and the rest of this library is 40 kB of tables. */
const UNUSED = /encoding-japanese.(package\.json|src.(encoding-convert|kana-case-table)\.js)$/;

/** @type {import("vite").Plugin} */
const withoutConverter = {
  name: "without-converter",
  load: (id) => (UNUSED.test(id) ? "{}" : null),
};

export default defineConfig({
  publicDir: "web/public",
  build: { reportCompressedSize: false },
  plugins: [withoutConverter, chunks, notices, onePage],
});
