// The teacher's end of a relay: she collects hand-ins, answers them, and tells her pupils what is closed.
import { bytesToHex } from "@noble/ciphers/utils.js";
import { assignments, entries, keyOfEntry, notices } from "../../../household/classes/index.js";
import { openRelay } from "../../../platform/relay.js";
import { digestOf } from "../../../platform/sealing.js";
import { NOTHING, pupilIn, RETAINED_MS, topicsOf } from "../topics.js";
import { allTaken, takeEnvelope } from "./intake.js";

/** @import { Assignment, Notice } from "../../../household/classes/index.js" */

/** Hosted relays allow a connection about ten subscriptions. */
const HELD_AT_ONCE = 4;

/**
 * @param {Assignment} assignment It has a relay.
 * @param {() => void} [changed] Hears of the connection, and of what pupils are being told.
 */
export function collect({ keys: { id }, terms }, changed) {
  const topics = topicsOf(id);
  /** @type {Set<Promise<unknown>>} */
  const answering = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let checking;

  /** @param {string} sender @param {Uint8Array} envelope */
  async function answer(sender, envelope) {
    const key = keyOfEntry({ assignment: id, sender });
    const answered = digestOf(bytesToHex(envelope));
    // The relay gives them all again at each visit, and opening one is the slow part.
    if ((await entries.get(key))?.answered === answered) return;
    const { receipt, outcome, ...taken } = await takeEnvelope(envelope);
    if (!receipt || taken.sender !== sender || taken.assignment?.keys.id !== id) return;
    if (!(await relay.store(topics.receipt(sender), receipt))) return;
    if (outcome === "removed") await relay.store(topics.handIn(sender), NOTHING);
    else if (outcome === "added" || outcome === "known")
      await entries.update(key, (entry) => entry && { ...entry, answered });
  }

  /** The relay may have been emptied since she closed it, or opened it again. */
  async function repeatNotice() {
    const stored = post.notice ? undefined : await assignments.get(id);
    if (stored?.isClosed !== undefined) tellPupils(stored, stored.isClosed ? "closed" : "open");
  }

  const relay = openRelay(terms.relay, {
    topics: [topics.handIn("+"), ...(changed ? [topics.notice] : [])],
    changed(status) {
      if (!changed) return;
      clearTimeout(checking);
      post.notice = status === "online" ? post.notice : undefined;
      if (status === "online") checking = setTimeout(repeatNotice, RETAINED_MS);
      changed();
    },
    received(topic, bytes) {
      if (topic === topics.notice) {
        post.notice = topics.openNotice(bytes);
        return changed?.();
      }
      if (bytes.length === 0) return;
      // One that cannot be read now stays on the relay, and its pupil has no receipt.
      const done = answer(pupilIn(topic), bytes).catch(() => {});
      answering.add(done);
      done.then(() => answering.delete(done));
    },
  });
  const post = {
    /** What the relay tells pupils. @type {Notice | undefined} */
    notice: undefined,
    status: () => relay.status,
    close() {
      clearTimeout(checking);
      return Promise.all(answering).then(relay.close);
    },
  };
  return post;
}

/**
 * Stays with the first few, and looks in on the others in turn. Returns what stops it.
 * @param {Assignment[]} all
 */
export function collectAll(all) {
  const posted = all.filter(({ terms }) => terms.relay);
  const held = posted.slice(0, HELD_AT_ONCE).map((assignment) => collect(assignment));
  const others = posted.slice(HELD_AT_ONCE);
  /** @type {ReturnType<typeof collect> | undefined} */
  let visited;
  const visits = setInterval(async () => {
    await allTaken();
    visited?.close();
    const next = others.shift();
    visited = next && collect(next);
    if (!visited) clearInterval(visits);
  }, RETAINED_MS);
  return () => {
    others.length = 0;
    clearInterval(visits);
    for (const post of [...held, visited]) post?.close();
  };
}

/** @type {Map<string, ReturnType<typeof openRelay>>} */
const telling = new Map();

/** @param {string} id @param {string} address */
function deliverNotice(id, address) {
  const topics = topicsOf(id);
  async function deliver() {
    const waiting = notices.get(id);
    if (!waiting) return finish();
    const erased = waiting.senders.flatMap((sender) => [
      topics.handIn(sender),
      topics.receipt(sender),
    ]);
    const done = await Promise.all([
      relay.store(topics.notice, topics.sealNotice(waiting.notice)),
      ...erased.map((topic) => relay.store(topic, NOTHING)),
    ]);
    if (!done.every(Boolean) || telling.get(id) !== relay) return;
    notices.remove(id);
    // Hand-ins that she never saw are still to come, and to be erased.
    if (waiting.notice === "deleted") setTimeout(finish, RETAINED_MS);
    else finish();
  }
  function finish() {
    relay.close();
    if (telling.get(id) === relay) telling.delete(id);
  }
  const relay = openRelay(address, {
    topics: notices.get(id)?.notice === "deleted" ? [topics.handIn("+")] : [],
    changed: (status) => status === "online" && deliver(),
    received: (topic, bytes) => bytes.length > 0 && relay.store(topic, NOTHING),
  });
  telling.get(id)?.close();
  telling.set(id, relay);
}

/**
 * It waits on this device until the relay has taken it, in this visit or a later one.
 * @param {Assignment} assignment
 * @param {Notice} notice
 * @param {string[]} [senders] Whose messages are to be erased.
 */
export function tellPupils({ keys: { id }, terms: { relay } }, notice, senders = []) {
  if (!relay) return;
  notices.put({ assignment: id, relay, notice, senders });
  deliverNotice(id, relay);
}

export function deliverWaitingNotices() {
  for (const { assignment, relay } of notices.all()) deliverNotice(assignment, relay);
}
