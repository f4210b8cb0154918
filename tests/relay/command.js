// The package's command, run as a person would run it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "shinkei-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** Rejects with what it said, if it ends before it has started. */
export async function startCommand(t, args, env) {
  const server = spawn("node", ["scripts/serve.js", ...args], { env: { ...process.env, ...env } });
  const ended = once(server, "close");
  const kill = () => server.kill("SIGKILL") && ended;
  t.after(kill);
  let said = "";
  const [, port, folder] = await new Promise((resolve, reject) => {
    for (const output of [server.stdout, server.stderr]) {
      output.on("data", (text) => {
        said += text;
        const started = said.match(/:(\d+)\/\n.* messages in (.*)\n/);
        if (started) resolve(started);
      });
    }
    ended.then(() => reject(new Error(said)));
  });
  return { url: `ws://127.0.0.1:${port}/relay`, port, folder, kill };
}
