import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import mqtt from "mqtt";
import { WebSocket } from "ws";
import { serve } from "../../scripts/lib/server.js";
import { LIMITS } from "../../scripts/server/limits.js";

const ID = `shinkei/${"0123456789abcdef".repeat(2)}`;
const KEEP = { qos: 1, retain: true };

/** A relay for one test, and a way to connect to it. */
async function relayWith(t, limits = {}) {
  const server = await serve("web/public", 0, { relay: limits });
  t.after(server.close);
  async function connect(options) {
    const socket = new WebSocket(server.relayUrl, "mqtt");
    const settings = { reconnectPeriod: 0, createWebsocket: () => socket, ...options };
    const client = await mqtt.connectAsync(server.relayUrl, settings);
    client.socket = socket;
    t.after(() => client.end(true));
    client.heard = [];
    client.on("message", (topic, payload) => client.heard.push(`${topic}=${payload}`));
    client.closeCode = once(client.socket, "close").then(([code]) => code);
    client.hears = async (count) => {
      while (client.heard.length < count) await once(client, "message");
      return client.heard;
    };
    return client;
  }
  return { connect, url: server.relayUrl };
}

const isGranted = (client, topic) =>
  client.subscribeAsync(topic).then(
    ([{ qos }]) => qos !== 128,
    () => false,
  );

test("it passes messages on, keeps the last retained one, and delivers a will", async (t) => {
  const { connect } = await relayWith(t);
  const maker = await connect({ will: { topic: "room/here", payload: "gone" } });
  for (const move of ["1", "2"]) await maker.publishAsync("room/game", move, KEEP);
  const guest = await connect();
  await guest.subscribeAsync(["room/game", "room/here"]);
  await guest.hears(1);
  maker.socket.terminate();
  assert.deepEqual(await guest.hears(2), ["room/game=2", "room/here=gone"]);
});

test("a retained message is not lost to a plain one sent with it", async (t) => {
  const { connect } = await relayWith(t);
  const [maker, guest] = [await connect(), await connect()];
  await guest.subscribeAsync(["game", "beat", "end"]);
  const packet = (first, topic) => [first, 7, 0, 4, ...Buffer.from(`${topic}1`)];
  maker.socket.send(Buffer.from([...packet(0x31, "game"), ...packet(0x30, "beat")]));
  await guest.hears(1);
  await maker.publishAsync("end", "1", KEEP);
  while (!guest.heard.includes("end=1")) await once(guest, "message");
  assert.deepEqual(guest.heard.sort(), ["beat=1", "end=1", "game=1"]);
});

test("nobody can list rooms, listen across them or use $SYS", async (t) => {
  const client = await (await relayWith(t)).connect();
  const across = ["#", "+/+/state", "shinkei/#", "shinkei/+", "shinkei/+/state", "shinkei/0/+"];
  for (const topic of [...across, `${ID}/#`, `${ID}/+/+`, "$SYS/broker", "x".repeat(129)]) {
    assert.equal(await isGranted(client, topic), false, topic);
  }
  client.publish("$SYS/broker", "");
  assert.equal(await client.closeCode, 1008);
});

test("a message is refused from its header when it is too large", async (t) => {
  const { connect, url } = await relayWith(t);
  await (await connect()).publishAsync("t", Buffer.alloc(LIMITS.messageBytes - 5), KEEP);
  const socket = new WebSocket(url, "mqtt");
  await once(socket, "open");
  for (const byte of [0x30, 0x81, 0x80, 0x04]) socket.send(Buffer.of(byte));
  assert.equal((await once(socket, "close"))[0], 1009);
});

for (const [limit, burst] of [
  ["messageRate", 10],
  ["byteRate", 1000],
]) {
  test(`a connection past the ${limit} is closed, and others go on`, async (t) => {
    const { connect } = await relayWith(t, { [limit]: { burst, perSecond: 0 } });
    const [hasty, calm] = [await connect(), await connect()];
    for (let n = 0; n < 10; n++) hasty.publish("t", Buffer.alloc(100));
    assert.equal(await hasty.closeCode, 1008);
    await calm.publishAsync("t", "still here", KEEP);
  });
}

test("one that only slept past its keep-alive is not told that it was refused", async (t) => {
  const { url } = await relayWith(t);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const socket = new WebSocket(url, "mqtt");
  await once(socket, "open");
  const KEEP_ALIVE = 120;
  socket.send(Buffer.of(0x10, 13, 0, 4, ...Buffer.from("MQTT"), 4, 2, 0, KEEP_ALIVE, 0, 1, 65));
  await once(socket, "message");
  t.mock.timers.tick(1500 * KEEP_ALIVE + 1000);
  assert.equal((await once(socket, "close"))[0], 1000);
  t.mock.timers.reset();
});

test("one connection too many is told that the relay is full", async (t) => {
  const { connect, url } = await relayWith(t, { connections: 1 });
  await connect();
  assert.equal((await once(new WebSocket(url, "mqtt"), "close"))[0], 1013);
});

test("subscriptions are limited, and come free when their connection ends", async (t) => {
  const { connect } = await relayWith(t, { subscriptionsEach: 2, subscriptions: 3 });
  const [one, other] = [await connect({ clientId: "one" }), await connect()];
  await one.subscribeAsync(["a", "b"]);
  assert.equal(await isGranted(one, "c"), false);
  assert.deepEqual([await isGranted(other, "a"), await isGranted(other, "b")], [true, false]);
  await connect({ clientId: "one" });
  assert.equal(await isGranted(other, "c"), true);
});

test("a full store refuses a new message, keeps the old, and empties with age", async (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const { connect } = await relayWith(t, { storedBytes: 1500 });
  const writer = await connect();
  for (const topic of ["a", "b", "b"]) await writer.publishAsync(topic, "old", KEEP);
  writer.publish("c", "refused", KEEP);
  assert.equal(await writer.closeCode, 1008);
  const reader = await connect();
  await reader.subscribeAsync(["c", "a", "b"]);
  assert.deepEqual(await reader.hears(2), ["a=old", "b=old"]);

  t.mock.timers.tick(LIMITS.storedMs);
  const later = await connect();
  await later.publishAsync("c", "new", KEEP);
  await later.subscribeAsync(["a", "b", "c"]);
  assert.deepEqual(await later.hears(1), ["c=new"]);
});

test("a device that reads nothing holds up nobody, and is dropped", async (t) => {
  const { connect } = await relayWith(t, { backlogBytes: 100_000 });
  const asleep = await connect({ will: { topic: "here", payload: "gone" } });
  await asleep.subscribeAsync("game");
  asleep.socket.pause();
  asleep.socket.resume = () => {};
  const awake = await connect();
  await awake.subscribeAsync("here");
  for (let n = 0; n < 250; n++) await awake.publishAsync("game", Buffer.alloc(60_000), KEEP);
  assert.deepEqual(await awake.hears(1), ["here=gone"]);
});

test("a teacher gets 20 hand-ins from each of 200 pupils behind one address", async (t) => {
  const { connect } = await relayWith(t);
  const handIn = async (_, pupil) => {
    const client = await connect();
    const own = Array.from({ length: 20 }, (_, attempt) => `${ID}/in/${pupil}-${attempt}`);
    await Promise.all(own.map((topic) => client.publishAsync(topic, "x".repeat(1000), KEEP)));
  };
  await Promise.all(Array.from({ length: 200 }, handIn));
  const teacher = await connect();
  await teacher.publishAsync(`${ID}/lesson`, "not a hand-in", KEEP);
  await teacher.subscribeAsync(`${ID}/in/+`, { qos: 1 });
  await teacher.hears(4000);
  await teacher.publishAsync(`${ID}/in/late`, "x", KEEP);
  assert.equal((await teacher.hears(4001)).at(-1), `${ID}/in/late=x`);
  assert.equal(new Set(teacher.heard).size, 4001);
});
