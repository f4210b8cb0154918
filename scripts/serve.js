#!/usr/bin/env node
// Serves the built game. This is the package's command, so it imports nothing that is not packed.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "./lib/server.js";

const USAGE = "usage: shinkei-suijaku [--port N]";
/** Fixed, because a browser keeps saves and records by address. */
const USUAL_PORT = 5454;

async function main() {
  const { values } = parseArgs({
    options: { port: { type: "string" }, help: { type: "boolean" } },
  });
  if (values.help) return console.log(USAGE);
  const asked = values.port ?? process.env.PORT;
  if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) < 65536)) {
    throw new Error(`The port must be a number from 0 to 65535, not "${asked}".`);
  }
  const dist = fileURLToPath(new URL("../dist", import.meta.url));
  if (!existsSync(dist)) throw new Error("The game has not been built. Run `npm run build`.");

  const { url } = await serve(dist, Number(asked ?? USUAL_PORT)).catch((error) => {
    if (asked !== undefined || error.code !== "EADDRINUSE") throw error;
    console.log(`Port ${USUAL_PORT} is taken, so what was saved under it will not show.`);
    return serve(dist);
  });
  console.log(`カードあわせ: ${url}`);
}

main().catch((error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
});
