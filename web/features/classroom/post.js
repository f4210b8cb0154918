// Hand-ins through a relay. Each pupil keeps one retained message there, with all their attempts,
// and the teacher one receipt for each. Both say it all again whenever they connect, so a dropped
// connection, an emptied relay and a teacher who comes days later are one case.
import { bytesToHex } from "@noble/ciphers/utils.js";
import { openRelay } from "../../platform/relay.js";
import { channelOf } from "../../platform/sealing.js";
import { openReceipt } from "./envelope.js";

/** @import { Keys } from "./envelope.js" */
/** @import { Receipt, Taken } from "./teacher/gradebook.js" */
/** A live lesson. Its id is the time when it opened. @typedef {{ id: number, isStarted: boolean }} Lesson */

const RETAIN = { retain: true };
const NOTHING = new Uint8Array();

/** @param {string} teacher */
function topicsOf(teacher) {
  const { topic: root, seal, unseal } = channelOf(teacher);
  return {
    handIn: (/** @type {string} */ pupil) => `${root}/in/${pupil}`,
    receipt: (/** @type {string} */ pupil) => `${root}/ok/${pupil}`,
    lesson: `${root}/lesson`,
    seal,
    unseal,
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
    lesson: /** @type {Lesson | null | undefined} */ (null),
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
      else if (topic === topics.lesson) post.lesson = /** @type {Lesson} */ (topics.unseal(bytes));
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
  /** Undefined leaves it to her other devices. @type {Lesson | null | undefined} */
  let lesson;
  const announce = () =>
    lesson === undefined || relay.publish(topics.lesson, topics.seal(lesson), RETAIN);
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
    /** @param {Lesson | null} next */
    announce(next) {
      lesson = next;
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
