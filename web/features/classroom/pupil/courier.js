// Carries one assignment's waiting work to its relay, and brings back receipts and the teacher's notice.
import { equalBytes } from "@noble/ciphers/utils.js";
import { homework, isWaiting, tasks } from "../../../household/classes/index.js";
import { openRelay } from "../../../platform/relay.js";
import { nextTask } from "../../../platform/tasks.js";
import { openReceipt } from "../envelope.js";
import { pupilIn, RETAINED_MS, topicsOf } from "../topics.js";
import { envelopeOf } from "./hand-in.js";

/** @import { Task, Work } from "../../../household/classes/index.js" */

const RETRY_MS = 5000;

export class Courier {
  /** All that waits has been sent over the connection that is open. */
  isDone = false;
  /** The relay is there, and has failed to keep something. */
  isFailing = false;
  /** By pupil, how many attempts the relay has shown that it holds. @type {Map<string, number>} */
  #sent = new Map();
  /** Whose work it carries. @type {Set<string>} */
  #pupils = new Set();
  #id;
  #topics;
  #relay;
  #changed;
  #isSettled = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Promise<unknown>} */
  #jobs = Promise.resolve();

  /** @param {Task} task It has a relay. @param {(courier: Courier) => void} changed */
  constructor({ id, terms }, changed) {
    this.#id = id;
    this.#topics = topicsOf(id);
    this.#changed = () => changed(this);
    this.address = terms.relay;
    this.#relay = openRelay(terms.relay, {
      topics: [this.#topics.receipt("+")],
      received: (topic, bytes) => bytes.length > 0 && this.#hear(topic, bytes),
      changed: (status) => {
        [this.isDone, this.#isSettled] = [false, false];
        clearTimeout(this.#timer);
        if (status === "online") this.#greet();
        this.#changed();
      },
    });
  }

  get status() {
    return this.#relay.status;
  }

  /** @param {Work} work */
  hasSent = ({ keys, attempts }) => this.#sent.get(keys.id) === attempts.length;

  /** For when there is more. @param {Iterable<string>} pupils */
  send(pupils = []) {
    for (const pupil of pupils) this.#pupils.add(pupil);
    this.isDone = false;
    if (this.#isSettled) this.#sendAfter(0);
  }

  close() {
    this.#isSettled = false;
    clearTimeout(this.#timer);
    this.#relay.close();
  }

  /** The relay may have been emptied. It may also hold receipts, or word that nothing is wanted. */
  #greet() {
    this.#sent.clear();
    this.#sendAfter(RETAINED_MS);
  }

  /** @param {number} ms */
  #sendAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#isSettled = true;
      this.#inTurn(() => this.#sendAll());
    }, ms);
  }

  /** Sealing and opening take milliseconds, so each has a task of its own. @param {() => unknown} job */
  #inTurn(job) {
    this.#jobs = this.#jobs.then(nextTask).then(job);
  }

  /** @param {Work} work */
  #isOurs = (work) => work.task === this.#id && isWaiting(work);

  /** @param {Work} work */
  #isDue = (work) => this.#isOurs(work) && !this.hasSent(work);

  #due() {
    if (tasks.get(this.#id)?.notice === "deleted") return [];
    return [...this.#pupils].flatMap((pupil) => homework.get(pupil) ?? []).filter(this.#isDue);
  }

  async #sendAll() {
    for (const { keys } of this.#due()) {
      const work = homework.get(keys.id);
      if (!this.#isSettled) return;
      if (!work || !this.#isDue(work)) continue;
      const isKept = await this.#post(work);
      if (!this.#isSettled) return;
      this.isFailing = !isKept;
      if (isKept) this.#sent.set(keys.id, work.attempts.length);
      else this.#sendAfter(RETRY_MS);
      this.#changed();
      if (!isKept) return;
    }
    this.isDone = this.#isSettled && this.#due().length === 0;
    this.#changed();
  }

  /** An acknowledgement or an echo proves nothing. @param {Work} work */
  async #post(work) {
    const [topic, envelope] = [this.#topics.handIn(work.keys.id), envelopeOf(work)];
    const held = (await this.#relay.store(topic, envelope)) && (await this.#relay.readBack(topic));
    return Boolean(held && equalBytes(held, envelope));
  }

  /** @param {string} topic @param {Uint8Array} bytes */
  #hear(topic, bytes) {
    if (topic !== this.#topics.notice) {
      const work = homework.get(pupilIn(topic));
      if (work && this.#isOurs(work)) this.#inTurn(() => this.#note(work, bytes));
      return;
    }
    const notice = this.#topics.openNotice(bytes);
    if (!notice) return;
    tasks.amend(this.#id, () => ({ notice }));
    this.send();
    this.#changed();
  }

  /** @param {Work} work @param {Uint8Array} bytes */
  #note({ keys }, bytes) {
    const receipt = openReceipt(keys, this.#id, bytes);
    if (!receipt) return;
    homework.amend(keys.id, ({ received }) => ({
      received: Math.max(received, receipt.received ?? 0),
      refused: receipt.refused,
    }));
    this.#changed();
  }
}
