import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

/**
 * The matching files at any depth, as paths from the project's root.
 * @param {string[]} folders
 * @param {RegExp} pattern
 */
export const filesIn = (folders, pattern) =>
  folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => pattern.test(name))
      .map((name) => join(folder, name)),
  );
