// The page's own client, under Node.
import assert from "node:assert/strict";
import { once } from "node:events";
import { WebSocket } from "ws";
import { openRelay } from "../../web/platform/relay.js";
import { channelOf, newSecret } from "../../web/platform/sealing.js";

/** Every one that the page has opened. */
export const sockets = [];

globalThis.WebSocket = class extends WebSocket {
  constructor(...args) {
    super(...args);
    sockets.push(this);
  }
};

/** `until` takes a status, or "heard N". */
export function opened(t, address, topics = ["test/a"]) {
  const news = new EventTarget();
  const heard = [];
  const relay = openRelay(address, {
    topics,
    received: (_, bytes) => news.dispatchEvent(new Event(`heard ${heard.push(bytes)}`)),
    changed: (status) => news.dispatchEvent(new Event(status)),
  });
  t.after(relay.close);
  return { relay, heard, until: (type) => once(news, type) };
}

export async function online(t, address, topics) {
  const user = opened(t, address, topics);
  await user.until("online");
  return user;
}

/** A pupil sends her work, learns that the relay has it, and closes the page. */
export async function handIn(t, address) {
  const { topic: root, seal } = channelOf(newSecret());
  const [topic, bytes] = [`${root}/in/pupil`, seal("work")];
  const { relay } = await online(t, address, [topic]);
  assert.equal(await relay.store(topic, bytes), true);
  assert.deepEqual(await relay.readBack(topic), bytes);
  relay.close();
  return { root, bytes };
}

export async function collect(t, address, { root }) {
  const teacher = opened(t, address, [`${root}/in/+`]);
  await teacher.until("heard 1");
  teacher.relay.close();
  return teacher.heard[0];
}
