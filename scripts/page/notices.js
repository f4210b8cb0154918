// The licences of others' code in the page, as the module "virtual:notices".
import { readFileSync } from "node:fs";

const NOTICES_MODULE = "virtual:notices";
/** Vite's own list, of the packages that it has bundled. */
export const NOTICES_FILE = "notices.json";
/** The list is known only once every chunk has been written. */
const PLACEHOLDER = "BUNDLED_NOTICES";

/** What the engine links. LLVM's C++ library waives its notice in a compiled program. */
const IN_THE_ENGINE = ["Emscripten", "musl"].map((name) => ({
  name,
  version: "",
  identifier: "MIT",
  text: readFileSync(`scripts/page/licences/${name.toLowerCase()}.txt`, "utf8"),
}));

/** @type {import("vite").Plugin} */
export const notices = {
  name: "notices",
  config: () => ({ build: { license: { fileName: NOTICES_FILE } } }),
  resolveId: (id) => (id === NOTICES_MODULE ? `\0${id}` : null),
  load: (id) => (id === `\0${NOTICES_MODULE}` ? `export default ${PLACEHOLDER};` : null),
};

/** Joins the lines of each paragraph, so that a narrow screen can break them anew. @param {string} text */
const unwrapped = (text) =>
  text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim().replace(/\s+/g, " "))
    .join("\n\n");

/** @param {string} code @param {string} bundled The content of NOTICES_FILE. */
export const withNotices = (code, bundled) =>
  code.replace(PLACEHOLDER, () => {
    const all = [...IN_THE_ENGINE, ...JSON.parse(bundled)].map(
      ({ name, version, identifier, text }) => {
        if (!text) throw new Error(`${name} comes with no licence to show.`);
        return { name, version, license: identifier, text: unwrapped(text) };
      },
    );
    return JSON.stringify(all).replaceAll("<", "\\u003c");
  });
