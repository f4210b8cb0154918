import assert from "node:assert/strict";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { test } from "node:test";
import fc from "fast-check";
import { WebSocketServer } from "ws";
import { serve } from "../../../scripts/lib/server.js";
import { tryRelay } from "../../../web/platform/relay.js";
import { hostOf, partsOf, relayAddressOf } from "../../../web/platform/relay-address.js";
import { channelOf, isSecret, newSecret } from "../../../web/platform/sealing.js";
import { online, opened, sockets } from "../../relay/page-client.js";

async function served(t, ...options) {
  const server = await serve(tmpdir(), ...options);
  t.after(server.close);
  return server;
}

test("short messages follow a long one, and a late arrival gets what was retained", async (t) => {
  const { relayUrl } = await served(t);
  const first = opened(t, relayUrl);
  await first.until("online");
  first.relay.publish("test/a", new Uint8Array(40_000), { retain: true });
  await first.until("heard 1");
  first.relay.publish("test/a", new Uint8Array(1));
  await first.until("heard 2");
  assert.deepEqual(
    first.heard.map(({ length }) => length),
    [40_000, 1],
  );
  first.relay.close();
  const late = opened(t, relayUrl);
  await late.until("heard 1");
  assert.deepEqual(late.heard, [new Uint8Array(40_000)]);
});

test("300 users share one socket, hear only their own, and it closes with the last", async (t) => {
  const { relayUrl } = await served(t);
  const before = sockets.length;
  const users = await Promise.all(
    Array.from({ length: 300 }, (_, user) => online(t, relayUrl, [`test/${user % 150}`])),
  );
  assert.equal(sockets.length, before + 1);
  const refused = opened(t, relayUrl, ["#"]);
  await refused.until("refused");
  users[157].relay.close();
  users[0].relay.publish("test/7", Uint8Array.of(7));
  await users[7].until("heard 1");
  assert.equal(users.flatMap(({ heard }) => heard).length, 1);
  for (const { relay } of [...users, refused]) relay.close();
  await once(sockets.at(-1), "close");
});

test("what is published just before closing still leaves", async (t) => {
  const { relayUrl } = await served(t);
  const { relay } = await online(t, relayUrl);
  relay.publish("test/a", Uint8Array.of(1), { retain: true });
  relay.close();
  await once(sockets.at(-1), "close");
  await opened(t, relayUrl).until("heard 1");
});

test("only what was retained is read back, and never an echo", async (t) => {
  const { relay, until } = await online(t, (await served(t)).relayUrl);
  assert.equal(await relay.store("test/b", Uint8Array.of(2)), true);
  assert.deepEqual(await relay.readBack("test/b"), Uint8Array.of(2));
  assert.equal(await relay.store("test/b", new Uint8Array()), true);

  t.mock.timers.enable({ apis: ["setTimeout"] });
  const answers = Promise.all([relay.readBack("test/b"), relay.readBack("test/a")]);
  relay.publish("test/a", Uint8Array.of(1));
  await until("heard 1");
  t.mock.timers.tick(3000);
  t.mock.timers.reset();
  assert.deepEqual(await answers, [undefined, undefined]);
});

test("what a full relay refuses is not stored, nor is anything while offline", async (t) => {
  const { relayUrl } = await served(t, 0, { relay: { storedBytes: 100 } });
  const { relay } = await online(t, relayUrl);
  assert.equal(await relay.store("test/a", Uint8Array.of(1)), false);
  assert.equal(relay.status, "refused");
  assert.equal(await relay.store("test/a", Uint8Array.of(1)), false);
});

test("a tab whose timers run once a minute pings each time, and comes back at once", async (t) => {
  const { relayUrl } = await served(t);
  let now = performance.now();
  t.mock.method(performance, "now", () => now);
  t.mock.timers.enable({ apis: ["setInterval"] });
  const { relay, until } = await online(t, relayUrl);
  const socket = sockets.at(-1);
  for (let minute = 0; minute < 15; minute++) {
    now += 60_000;
    t.mock.timers.tick(500);
    assert.deepEqual([...new Uint8Array((await once(socket, "message"))[0])], [0xd0, 0]);
  }
  assert.equal(relay.status, "online");
  const waits = t.mock.method(globalThis, "setTimeout");
  socket.terminate();
  await until("unreachable");
  assert.equal(waits.mock.calls[0].arguments[1], 0);
  await until("online");
  t.mock.timers.reset();
});

test("one attempt tells a relay from a server that has none", async (t) => {
  assert.equal(await tryRelay((await served(t)).relayUrl), "online");
  const { port } = await served(t, 0, { relay: false });
  assert.equal(await tryRelay(`ws://127.0.0.1:${port}/relay`), "unreachable");
});

test("it comes back when the relay does", async (t) => {
  const server = await served(t);
  const { until } = opened(t, server.relayUrl);
  await until("online");
  server.close();
  await until("unreachable");
  await served(t, server.port);
  await until("online");
});

test("a connection that answers no ping is given up, and another is made", async (t) => {
  const { relayUrl } = await served(t);
  t.mock.timers.enable({ apis: ["setInterval"] });
  const { relay, until } = opened(t, relayUrl);
  await until("online");
  t.mock.timers.tick(5000);
  assert.equal(relay.status, "silent");
  await until("online");
  // Or the server could not clear its own, real intervals.
  t.mock.timers.reset();
});

test("a refusal is told from silence", async (t) => {
  await opened(t, (await served(t)).relayUrl, ["#"]).until("refused");

  const mute = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  t.after(() => mute.close());
  await once(mute, "listening");
  t.mock.timers.enable({ apis: ["setInterval"] });
  const { relay } = opened(t, `ws://127.0.0.1:${mute.address().port}`);
  await once(mute, "connection");
  t.mock.timers.tick(4500);
  assert.equal(relay.status, "connecting");
  t.mock.timers.tick(500);
  assert.equal(relay.status, "silent");
  relay.close();
  t.mock.timers.reset();
});

test("an address is taken as people type it", () => {
  for (const [typed, address] of [
    ["relay.test/mqtt", "wss://relay.test/mqtt"],
    [" ＷＳ：／／Relay.test:8000/relay ", "ws://relay.test:8000/relay"],
    ["https://relay.test", "wss://relay.test/"],
    ["", undefined],
    ["mqtt://relay.test:1883", undefined],
    ["name:word@relay.test:8884/mqtt", "wss://name:word@relay.test:8884/mqtt"],
    ["wss://a@b.jp:p@s/s#1%@relay.test", "wss://a%40b.jp:p%40s%2Fs%231%25@relay.test/"],
    ["wss://relay.test:8000/?to=a@b", "wss://relay.test:8000/?to=a@b"],
    ["wss://trusted.test@relay.test", undefined],
    ["two words", undefined],
  ]) {
    assert.equal(relayAddressOf(typed), address, typed);
  }
  const hasOneSpelling = (typed) => {
    const address = relayAddressOf(typed);
    return address === undefined || relayAddressOf(address) === address;
  };
  const logins = fc.tuple(fc.string(), fc.string()).map((login) => `${login.join(":")}@relay.test`);
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.webUrl(), logins);
  fc.assert(fc.property(texts, hasOneSpelling), { seed: 1, numRuns: 1000 });
});

test("a password goes to the relay as it was typed, and is never shown as the host", () => {
  const address = relayAddressOf("wss://player:p@s/s#1%@relay.test/mqtt");
  const url = "wss://relay.test/mqtt";
  assert.deepEqual(partsOf(address), { url, username: "player", password: "p@s/s#1%" });
  assert.equal(hostOf(address), "relay.test");
});

test("only the secret opens what was sealed, and only if no bit has changed", () => {
  const secret = newSecret();
  const [channel, other] = [channelOf(secret), channelOf(newSecret())];
  const sealed = channel.seal({ name: "はな" });
  assert.ok(isSecret(secret) && !channel.topic.includes(secret));
  assert.deepEqual(channel.unseal(sealed), { name: "はな" });
  assert.notDeepEqual(channel.seal({ name: "はな" }), sealed);
  assert.equal(other.unseal(sealed), undefined);
  sealed.forEach((byte, index) => {
    assert.equal(channel.unseal(sealed.with(index, byte ^ 1)), undefined);
  });
});
