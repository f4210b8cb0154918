// An assignment while the teacher has it open: it takes hand-ins, stores them, and then confirms them.
import { nextTask } from "../../../platform/tasks.js";
import { fromCode } from "../code.js";
import { openTeacherPost } from "../post.js";
import { Gradebook } from "./gradebook.js";
import { deleteAssignment, entriesOf, putAssignment, putEntry } from "./storage.js";

/** @import { Entry, Taken } from "./gradebook.js" */
/** @import { Assignment } from "./storage.js" */

export class Desk {
  /** After a write has failed, nothing more is confirmed, so that pupils' devices keep their work. */
  isUnsaved = false;
  /** @type {ReturnType<typeof openTeacherPost> | undefined} */
  post;
  #changed;
  #isClosed = false;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** @type {Promise<unknown>} */
  #writing = Promise.resolve();

  /**
   * @param {Assignment} assignment
   * @param {import("../marking.js").Paper} paper
   * @param {() => void} changed
   */
  constructor(assignment, paper, changed) {
    this.assignment = assignment;
    this.paper = paper;
    this.book = new Gradebook(assignment.keys, paper.mark);
    this.#changed = changed;
  }

  async open() {
    const { keys, terms, lesson } = this.assignment;
    await this.reload();
    if (!terms.relay) return;
    this.post = openTeacherPost(terms.relay, keys.id, { take: this.#take, changed: this.#changed });
    if (lesson) this.post.announce(lesson);
  }

  /** Takes in what another tab has stored. */
  reload = async () => {
    await this.#writing;
    for (const entry of await entriesOf(this.assignment.keys.id)) this.book.put(entry);
    this.#changed();
  };

  close() {
    this.#isClosed = true;
    this.post?.close();
  }

  /** @param {string} code @returns {Promise<Taken | { outcome: "newer", name?: undefined }>} */
  async takeCode(code) {
    await this.#nextTurn();
    const read = fromCode(code);
    if (read.error) return { outcome: read.error };
    const taken = await this.#enter(read.bytes);
    this.post?.confirm(taken);
    return taken;
  }

  /** @param {Entry} entry @param {string} name */
  rename = (entry, name) => this.#keep(this.book.put({ ...entry, name, renamedAt: Date.now() }));

  /** @param {Entry} entry */
  remove(entry) {
    this.post?.erase([entry.pupil]);
    return this.#keep(this.book.remove(entry));
  }

  /** @param {Partial<Assignment>} changes */
  change(changes) {
    this.assignment = { ...this.assignment, ...changes };
    if (changes.lesson !== undefined) this.post?.announce(changes.lesson);
    return this.#write(putAssignment(this.assignment));
  }

  async delete() {
    await this.#writing;
    this.#isClosed = true;
    await deleteAssignment(this.assignment.keys.id);
    this.post?.erase(this.book.pupils);
  }

  /** Opening and marking a hand-in takes milliseconds, so each gets a task of its own. */
  #nextTurn() {
    this.#turn = this.#turn.then(nextTask);
    return this.#turn;
  }

  /** @param {Uint8Array} envelope */
  #take = async (envelope) => {
    await this.#nextTurn();
    return this.#enter(envelope);
  };

  /** @param {Uint8Array} envelope @returns {Promise<Taken>} */
  async #enter(envelope) {
    if (this.#isClosed) return { outcome: "removed" };
    const taken = this.book.take(envelope);
    await (taken.changed ? this.#keep(taken.changed) : this.#writing);
    return this.isUnsaved ? { ...taken, receipt: undefined } : taken;
  }

  /** @param {Entry} entry */
  #keep = (entry) => this.#write(putEntry(this.assignment.keys.id, entry));

  /** @param {Promise<unknown>} written */
  #write(written) {
    this.#changed();
    this.#writing = written.catch(() => {
      this.isUnsaved = true;
      this.#changed();
    });
    return this.#writing;
  }
}
