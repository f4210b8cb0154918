#!/usr/bin/env node
// Serves the built game. This is the package's command, so it imports nothing that is not packed.
import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import envPaths from "env-paths";
import { serve, urlOf } from "./lib/server.js";

const USAGE = `usage: shinkei-suijaku [--port N] [--host [ADDRESS]] [--data DIR]
  --host  lets other devices in: on every network of this machine, or at that address
  --data  is the folder in which the relay keeps rooms and hand-ins`;
/** Fixed, because a browser keeps saves and records by address. */
const USUAL_PORT = 5454;
const EVERY_NETWORK = "0.0.0.0";

function readOptions() {
  // parseArgs has no option whose value may be left out.
  const args = process.argv
    .slice(2)
    .map((arg, at, all) =>
      arg === "--host" && (all[at + 1] ?? "-").startsWith("-") ? `--host=${EVERY_NETWORK}` : arg,
    );
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string" },
      host: { type: "string" },
      data: { type: "string" },
      help: { type: "boolean" },
    },
  });
  const { port = process.env.PORT, host, data, help } = values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) {
    throw new Error(`The port must be a number from 0 to 65535, not "${port}".`);
  }
  if (host === "") throw new Error("The host must be an address of this machine.");
  if (data === "") throw new Error("--data needs a folder.");
  return { port, host, data, help };
}

/** Apart for each port, since two relays cannot share one. @param {number} port */
const usualFolder = (port) =>
  join(envPaths("shinkei-suijaku", { suffix: "" }).data, `relay-${port}`);

/** A room's link starts as the maker's address does, so these must work on other devices. @param {number} port */
const networkUrls = (port) =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => urlOf(address, port));

async function main() {
  const { port, host, data, help } = readOptions();
  if (help) return console.log(USAGE);
  const dist = fileURLToPath(new URL("../dist", import.meta.url));
  if (!existsSync(dist)) throw new Error("The game has not been built. Run `npm run build`.");

  const options = { host, data: data ? resolve(data) : usualFolder };
  const server = await serve(dist, Number(port ?? USUAL_PORT), options).catch((error) => {
    if (port !== undefined || error.code !== "EADDRINUSE") throw error;
    console.log(`Port ${USUAL_PORT} is taken, so what was saved under it will not show.`);
    return serve(dist, 0, options);
  });
  const urls = host === EVERY_NETWORK ? networkUrls(server.port) : [];
  for (const url of urls.length > 0 ? urls : [server.url]) console.log(`カードあわせ: ${url}`);
  console.log(`The relay keeps its messages in ${server.dataFolder}`);
}

main().catch((error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
});
