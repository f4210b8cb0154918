// Hand-ins through a relay. Each pupil keeps one retained message there, with all their attempts,
// and the teacher one receipt for each. Both say it all again whenever they connect, so a dropped
// connection, an emptied relay and a teacher who comes days later are one case.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { openRelay } from "../../platform/relay.js";
import { openReceipt } from "./envelope.js";

/** @import { Keys } from "./envelope.js" */
/** @import { Receipt, Taken } from "./teacher/gradebook.js" */
/** @typedef {"waiting" | "started" | ""} Stage Of a live lesson, if there is one. */

const RETAIN = { retain: true };
const NOTHING = new Uint8Array();

/** @param {string} teacher */
function topicsOf(teacher) {
  const root = `shinkei/${bytesToHex(sha256(utf8ToBytes(teacher))).slice(0, 32)}`;
  return {
    handIn: (/** @type {string} */ pupil) => `${root}/in/${pupil}`,
    receipt: (/** @type {string} */ pupil) => `${root}/ok/${pupil}`,
    lesson: `${root}/lesson`,
  };
}

/**
 * @param {string} address
 * @param {string} teacher
 * @param {Keys} pupil
 * @param {{ envelope(): Uint8Array, receipt(receipt: Receipt): void, changed(): void }} desk
 */
export function openPupilPost(address, teacher, pupil, desk) {
  const topics = topicsOf(teacher);
  const own = topics.handIn(pupil.id);
  let posted = "";
  const post = {
    /** Whether the relay has shown that it holds the latest. */
    isSent: false,
    stage: /** @type {Stage} */ (""),
    status: () => relay.status,
    send() {
      const envelope = desk.envelope();
      [posted, post.isSent] = [bytesToHex(envelope), false];
      relay.publish(own, envelope, RETAIN);
    },
    close: () => relay.close(),
  };
  const relay = openRelay(address, {
    topics: [own, topics.receipt(pupil.id), topics.lesson],
    changed(status) {
      if (status === "online") post.send();
      desk.changed();
    },
    received(topic, bytes) {
      if (topic === own) post.isSent ||= bytesToHex(bytes) === posted;
      else if (topic === topics.lesson)
        post.stage = /** @type {Stage} */ (new TextDecoder().decode(bytes));
      else {
        const receipt = openReceipt(pupil, teacher, bytes);
        if (receipt) desk.receipt(receipt);
      }
      desk.changed();
    },
  });
  return post;
}

/**
 * @param {string} address
 * @param {string} teacher
 * @param {{ take(envelope: Uint8Array): Promise<Taken>, changed(): void }} desk It resolves once stored.
 */
export function openTeacherPost(address, teacher, desk) {
  const topics = topicsOf(teacher);
  /** @type {Stage | undefined} */
  let stage;
  const announce = () =>
    stage === undefined || relay.publish(topics.lesson, utf8ToBytes(stage), RETAIN);
  const relay = openRelay(address, {
    topics: [topics.handIn("+")],
    changed(status) {
      if (status === "online") announce();
      desk.changed();
    },
    async received(_, bytes) {
      if (bytes.length > 0) post.confirm(await desk.take(bytes));
    },
  });
  const post = {
    status: () => relay.status,
    /** @param {Taken} taken */
    confirm({ receipt }) {
      if (receipt) relay.publish(topics.receipt(receipt.pupil), receipt.bytes, RETAIN);
    },
    /** @param {Stage} next */
    announce(next) {
      stage = next;
      announce();
    },
    /** Takes their hand-ins off the relay. @param {string[]} pupils */
    erase(pupils) {
      for (const pupil of pupils) relay.publish(topics.handIn(pupil), NOTHING, RETAIN);
    },
    close: () => relay.close(),
  };
  return post;
}
