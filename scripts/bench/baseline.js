import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../lib/run.js";
import { serve } from "../lib/server.js";

/** A script-less page of 54 buttons and a line of Japanese. */
export function serveBaseline() {
  const folder = join(ROOT, "build/baseline");
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><html lang="ja"><meta charset="utf-8"><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width"><p>プレイヤー1の番</p>
${'<button data-card style="width:50px;height:50px"></button>'.repeat(54)}`,
  );
  return serve(folder, 0, { relay: false });
}
