import assert from "node:assert/strict";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { test } from "node:test";
import fc from "fast-check";
import { WebSocket, WebSocketServer } from "ws";
import { serve } from "../../../scripts/lib/server.js";
import { openRelay, tryRelay } from "../../../web/platform/relay.js";
import { relayAddressOf } from "../../../web/platform/relay-address.js";
import { channelOf, isSecret, newSecret } from "../../../web/platform/sealing.js";

globalThis.WebSocket = WebSocket;

function client(t, address, topic = "test/a") {
  const news = new EventTarget();
  const heard = [];
  const relay = openRelay(address, {
    topics: [topic],
    received(_, bytes) {
      news.dispatchEvent(new Event(`heard ${heard.push(bytes.length)}`));
    },
    changed: (status) => news.dispatchEvent(new Event(status)),
  });
  t.after(relay.close);
  return { relay, heard, until: (type) => once(news, type) };
}

async function served(t, ...options) {
  const server = await serve(tmpdir(), ...options);
  t.after(server.close);
  return server;
}

test("short messages follow a long one, and a late arrival gets what was retained", async (t) => {
  const { relayUrl } = await served(t);
  const first = client(t, relayUrl);
  await first.until("online");
  first.relay.publish("test/a", new Uint8Array(40_000), { retain: true });
  await first.until("heard 1");
  first.relay.publish("test/a", new Uint8Array(1));
  await first.until("heard 2");
  assert.deepEqual(first.heard, [40_000, 1]);
  const late = client(t, relayUrl);
  await late.until("heard 1");
  assert.deepEqual(late.heard, [40_000]);
});

test("one attempt tells a relay from a server that has none", async (t) => {
  assert.equal(await tryRelay((await served(t)).relayUrl), "online");
  const { port } = await served(t, 0, { relay: false });
  assert.equal(await tryRelay(`ws://127.0.0.1:${port}/relay`), "unreachable");
});

test("it comes back when the relay does", async (t) => {
  const server = await served(t);
  const { until } = client(t, server.relayUrl);
  await until("online");
  server.close();
  await until("unreachable");
  await served(t, server.port);
  await until("online");
});

test("a connection that answers no ping is given up, and another is made", async (t) => {
  const { relayUrl } = await served(t);
  t.mock.timers.enable({ apis: ["setInterval"] });
  const { relay, until } = client(t, relayUrl);
  await until("online");
  t.mock.timers.tick(5000);
  assert.equal(relay.status, "silent");
  await until("online");
  // Or the server could not clear its own, real intervals.
  t.mock.timers.reset();
});

test("a refusal is told from silence", async (t) => {
  await client(t, (await served(t)).relayUrl, "#").until("refused");

  const mute = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  t.after(() => mute.close());
  await once(mute, "listening");
  t.mock.timers.enable({ apis: ["setInterval"] });
  const { relay } = client(t, `ws://127.0.0.1:${mute.address().port}`);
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
    ["wss://name:word@relay.test", undefined],
    ["two words", undefined],
  ]) {
    assert.equal(relayAddressOf(typed), address, typed);
  }
  const hasOneSpelling = (typed) => {
    const address = relayAddressOf(typed);
    return address === undefined || relayAddressOf(address) === address;
  };
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.webUrl());
  fc.assert(fc.property(texts, hasOneSpelling), { seed: 1, numRuns: 1000 });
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
