// A tablet's couriers and the teacher's post, over the embedded relay.
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { WebSocket } from "ws";
import { dropEvery, post } from "../../../../scripts/bench/classroom/pupils.js";
import { DIST } from "../../../../scripts/lib/builds.js";
import { serve } from "../../../../scripts/lib/server.js";
import {
  deleteAssignment,
  setClosed,
} from "../../../../web/features/classroom/gradebook/changes.js";
import {
  collect,
  deliverWaitingNotices,
} from "../../../../web/features/classroom/gradebook/post.js";
import {
  attend,
  deliveryOf,
  sendAllWaiting,
} from "../../../../web/features/classroom/pupil/couriers.js";
import { topicsOf } from "../../../../web/features/classroom/topics.js";
import {
  assignments,
  entries,
  homework,
  notices,
  tasks,
} from "../../../../web/household/classes/index.js";
import { openRelay } from "../../../../web/platform/relay.js";
import { freshBrowser } from "../../simulated-browser.js";
import { attemptAt, setFor, workOf } from "./support.js";

mock.timers.enable({ apis: ["setTimeout"] });

/** The clock moves a little at each turn of the event loop, so sockets keep up with it. */
async function until(isTrue) {
  while (!(await isTrue())) {
    await new Promise(setImmediate);
    mock.timers.tick(5);
  }
}

let sockets;
beforeEach(async () => {
  await freshBrowser();
  sockets = [];
  globalThis.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      sockets.push(this);
    }
  };
});

const allClosed = () => sockets.every(({ readyState }) => readyState === WebSocket.CLOSED);

async function relayFor(t, options, port = 0) {
  const server = await serve(DIST, port, options);
  t.after(server.close);
  return server;
}

/** The teacher and the tablet share this process's storage, but no collection. */
async function workWaiting(relay, count = 1) {
  const set = await setFor("", { relay });
  const { keys, terms, deck } = set.assignment;
  tasks.put({ id: keys.id, title: "", terms, deck });
  const attempt = attemptAt(set.assignment);
  const works = Array.from({ length: count }, (_, at) => workOf(set.assignment, `${at}`, attempt));
  for (const work of works) homework.put(work);
  const state = () => deliveryOf(homework.get(works[0].keys.id)).state;
  return { ...set, id: keys.id, works, state };
}

async function heldFor(address, topic) {
  const relay = openRelay(address, { topics: [], received() {}, changed() {} });
  await until(() => relay.status === "online");
  let answer;
  relay.readBack(topic).then((bytes) => (answer = { bytes }));
  await until(() => answer);
  relay.close();
  return answer.bytes;
}

async function hangUp() {
  for (const { keys } of homework.all()) homework.remove(keys.id);
  attend();
  await until(allClosed);
}

test("work is sent once the relay gives it back, and received once the teacher has stored it", async (t) => {
  const { relayUrl } = await relayFor(t);
  const { assignment, id, state, credits } = await workWaiting(relayUrl);
  attend(id);
  assert.equal(state(), "sending");
  await until(() => state() === "sent");
  const teacher = collect(assignment);
  await until(() => state() === "received");
  assert.deepEqual(await credits(), { 0: "0" });
  await teacher.close();
  await hangUp();
});

test("a relay that acknowledges and echoes, but keeps nothing, has not been sent anything", async (t) => {
  const { relayUrl } = await relayFor(t);
  const { send } = WebSocket.prototype;
  const RETAINED_PUBLISH = 0x33;
  const forgetting = t.mock.method(WebSocket.prototype, "send", function (bytes, ...rest) {
    if (sockets.includes(this) && bytes[0] === RETAINED_PUBLISH) bytes[0]--;
    return send.call(this, bytes, ...rest);
  });
  const { id, state } = await workWaiting(relayUrl);
  attend(id);
  await until(() => state() !== "sending");
  assert.equal(state(), "unsent");
  forgetting.mock.restore();
  await until(() => state() === "sent");
  await hangUp();
});

test("work that waits for many assignments goes over one socket, which then closes", async (t) => {
  const { relayUrl } = await relayFor(t);
  const sets = [];
  for (let count = 0; count < 6; count++) sets.push(await workWaiting(relayUrl, 5));
  sendAllWaiting();
  await until(() => sockets.length > 0 && allClosed());
  assert.equal(sockets.length, 1);
  const posts = sets.map(({ assignment }) => collect(assignment));
  await until(async () => (await entries.all()).filter(({ answered }) => answered).length === 30);
  await Promise.all(posts.map(({ close }) => close()));
  await until(allClosed);
  sendAllWaiting();
  await until(() => homework.all().every(({ received }) => received === 1));
  await hangUp();
});

test("a pupil is told when work is closed, opened again, or deleted while the teacher was offline", async (t) => {
  const server = await serve(DIST);
  const { assignment, id, works, state } = await workWaiting(server.relayUrl);
  const told = (notice) => until(() => tasks.get(id).notice === notice);
  attend(id);
  await until(() => state() === "sent");
  await setClosed(assignment, true);
  await told("closed");
  await setClosed(assignment, false);
  await told("open");

  await server.close();
  await deleteAssignment(assignment);
  assert.deepEqual(
    notices.all().map(({ notice }) => notice),
    ["deleted"],
  );
  await relayFor(t, {}, server.port);
  deliverWaitingNotices();
  await told("deleted");
  await until(() => notices.all().length === 0);
  assert.equal(await heldFor(server.relayUrl, topicsOf(id).handIn(works[0].keys.id)), undefined);
  await hangUp();
});

test("a relay that has lost the notice is told again when the teacher opens her table", async (t) => {
  const { relayUrl } = await relayFor(t);
  const { assignment, id } = await workWaiting(relayUrl);
  await assignments.put({ ...assignment, isClosed: true });
  attend(id);
  const teacher = collect(assignment, () => {});
  await until(() => tasks.get(id).notice === "closed" && notices.all().length === 0);
  await teacher.close();
  await hangUp();
});

test("over connections that drop, a teacher who comes late gets everybody once", async (t) => {
  const { relayUrl } = await relayFor(t);
  const { assignment, works, book } = await workWaiting(relayUrl, 6);
  const counts = dropEvery(11);
  let answered = 0;
  for (const work of works) post(relayUrl, work).then(() => answered++);
  await until(() => counts.sent >= 15);
  const teacher = collect(assignment);
  await until(() => answered === 6);
  const { lines, doubts } = (await book()).register;
  assert.deepEqual([lines.map(({ pupil }) => pupil.name), doubts], [[..."012345"], []]);
  assert.ok(counts.dropped > 0);
  await teacher.close();
});
