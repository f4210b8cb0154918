import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "../lib/run.js";
import { serve } from "../lib/server.js";

/** The last release whose features all came in one piece. */
export const RELEASE = "5e2d15a";

/** Its page, built from the history by its own scripts the first time. */
export async function serveRelease() {
  const folder = join(ROOT, "build", RELEASE);
  if (!existsSync(join(folder, "dist/sw.js"))) {
    console.error(`Building ${RELEASE}`);
    mkdirSync(folder, { recursive: true });
    await run("git", ["archive", `--output=${folder}.tar`, RELEASE]);
    await run("tar", ["-xf", `${folder}.tar`, "-C", folder]);
    await run("node", [join(folder, "scripts/build.js")], { quiet: true });
  }
  return serve(join(folder, "dist"), 0, { relay: false });
}
