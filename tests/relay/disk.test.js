import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ClassicLevel } from "classic-level";
import { serve } from "../../scripts/lib/server.js";
import { openDisk } from "../../scripts/server/disk.js";
import { LIMITS } from "../../scripts/server/limits.js";
import { startCommand, temporaryFolder } from "./command.js";
import { collect, handIn, online } from "./page-client.js";

const ONE = Uint8Array.of(1);

/** Runs a relay on a folder for as long as `use` takes. */
async function withRelay(t, data, use, limits = {}) {
  const server = await serve("web/public", 0, { data, relay: limits });
  const { relay } = await online(t, server.relayUrl);
  try {
    await use?.(relay);
  } finally {
    relay.close();
    await server.close();
  }
}

async function topicsIn(folder) {
  const disk = await openDisk(folder);
  await disk.close();
  return disk.takeMessages().map(({ topic }) => topic);
}

test("the command keeps a hand-in through kill -9, in the user's folder for that port", async (t) => {
  const home = temporaryFolder();
  const env = { HOME: home, XDG_DATA_HOME: home };
  const first = await startCommand(t, ["--port", "0"], env);
  assert.ok(first.folder.startsWith(home) && first.folder.endsWith(first.port), first.folder);
  const work = await handIn(t, first.url);
  await assert.rejects(startCommand(t, ["--port", "0", "--data", first.folder]), /in use/);
  await first.kill();
  const second = await startCommand(t, ["--port", first.port], env);
  assert.deepEqual(await collect(t, second.url, work), work.bytes);
});

test("erasure, age and the limit on size all hold across restarts", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1e12 });
  const data = temporaryFolder();
  await withRelay(t, data, async (relay) => {
    await Promise.all(["old", "erased"].map((topic) => relay.store(topic, ONE)));
    await relay.store("erased", new Uint8Array());
    t.mock.timers.tick(LIMITS.storedMs - 1);
    await relay.store("new", ONE);
  });
  const oneMore = async (relay) => assert.equal(await relay.store("more", ONE), false);
  await withRelay(t, data, oneMore, { storedBytes: 1500 });
  assert.deepEqual(await topicsIn(data), ["new", "old"]);
  t.mock.timers.tick(1);
  await withRelay(t, data);
  assert.deepEqual(await topicsIn(data), ["new"]);
});

test("what the disk fails to take is not acknowledged, and the owner is told", async (t) => {
  const said = t.mock.method(console, "error", () => {});
  await withRelay(t, temporaryFolder(), async (relay) => {
    t.mock.method(ClassicLevel.prototype, "batch", () => assert.fail("No space left on device"));
    assert.equal(await relay.store("work", ONE), false);
  });
  assert.match(said.mock.calls[0].arguments[0], /cannot be written \(No space/);
});

test("a folder that is damaged or cannot be written is named, with the cause", async (t) => {
  const data = temporaryFolder();
  const fileOf = (pattern) =>
    join(
      data,
      "retained",
      readdirSync(join(data, "retained")).find((name) => pattern.test(name)),
    );
  await withRelay(t, data, (relay) => relay.store("work", ONE));
  writeFileSync(fileOf(/\.log$/), readFileSync(fileOf(/\.log$/)).fill(0, 20));
  const said = t.mock.method(console, "error", () => {});
  await withRelay(t, data);
  assert.match(said.mock.calls[0].arguments[0], /was damaged. Some messages are lost/);

  for (const file of [/^MANIFEST/, /^CURRENT/]) {
    writeFileSync(fileOf(file), "scribbled over");
    await assert.rejects(withRelay(t, data), new RegExp(`${data} is damaged`));
  }
  await assert.rejects(withRelay(t, fileOf(/^CURRENT/)), /cannot be written/);
});
