// One opening of the editor. It writes only a draft of its own, and the library only when it saves.
import { clipped, LIMITS, newLineage } from "../../../household/decks/index.js";
import {
  deckDrafts,
  libraryEntries,
  saveToLibrary,
} from "../../../household/decks/storage/index.js";
import { newId } from "../../../platform/ids.js";
import { partsOf } from "../lists/changes.js";
import { settled, withText } from "../lists/list.js";
import {
  blankDraft,
  draftOfDeck,
  draftOfEntry,
  editedBy,
  isAsOpened,
  isEdit,
  isEmpty,
  isSameList,
  nameOfDraft,
  previewOf,
  rowsOf,
} from "./draft.js";
import { carriedThrough } from "./rewording.js";

/** @import { Deck, Draft, KeptDraft, List, Placed } from "../../../household/decks/index.js" */

/** It stays if another tab has written it since. @param {KeptDraft} kept */
export const dropDraft = ({ key, stamp }) =>
  deckDrafts.update(key, (stored) => (stored?.stamp === stamp ? undefined : stored));

export class Editing {
  /** @type {Draft} */
  draft;
  #tab;
  #key = newId();
  /** What discarding goes back to. */
  #start;
  /** The draft that this goes on from. It is dropped once this one holds its work. */
  #resumed;

  /**
   * @param {string} tab
   * @param {Draft} start
   * @param {KeptDraft} [resumed]
   */
  constructor(tab, start, resumed) {
    this.#tab = tab;
    this.#start = start;
    this.#resumed = resumed;
    this.draft = resumed?.draft ?? start;
  }

  /**
   * Goes on with an unfinished draft of the same thing, and for choice this tab's own.
   * @param {string} tab
   * @param {{ edit?: string, key?: string }} wanted The id of a version in the library, or a draft's key.
   *   With neither, a new deck.
   */
  static async open(tab, { edit, key } = {}) {
    const drafts = (await deckDrafts.all()).filter((kept) =>
      key ? kept.key === key : editedBy(kept.draft) === edit,
    );
    const resumed = drafts.find((kept) => kept.tab === tab) ?? drafts.at(0);
    const edited = resumed ? editedBy(resumed.draft) : edit;
    const entries = edited ? await libraryEntries(resumed?.draft.lineage) : [];
    const entry = entries.find(({ deck }) => deck.id === edited);
    return new Editing(tab, entry ? draftOfEntry(entry) : blankDraft(), resumed);
  }

  /** Whether this is an unfinished new deck from earlier, not yet changed. */
  get isResumed() {
    return this.draft === this.#resumed?.draft && !isEdit(this.draft);
  }

  /** Whether there is anything to lose. */
  get hasChanges() {
    const [draft, start] = [this.draft, this.#start];
    if (!isEdit(start) || !isEdit(draft)) return !isEmpty(draft);
    return (
      draft.list.text !== start.list.text || previewOf(draft).deck.id !== previewOf(start).deck.id
    );
  }

  /** @param {Partial<Draft>} changes */
  change = (changes) => this.restore(this.#changed(changes));

  /**
   * @param {Partial<Draft>} changes
   * @returns {Draft}
   */
  #changed(changes) {
    const { draft } = this;
    const next = { ...draft, ...changes, revised: Math.max(Date.now(), draft.revised + 1) };
    // Other columns of the same list are other things to learn.
    const isReworded = next.list.text !== draft.list.text || next.photoRows !== draft.photoRows;
    if (!isReworded || !isEdit(this.#start)) return next;
    const { deck } = previewOf(this.#start);
    return {
      ...next,
      carried: carriedThrough(draft.carried ?? {}, deck, rowsOf(draft), rowsOf(next)),
    };
  }

  /** @param {Draft} draft One that this had before. */
  async restore(draft) {
    this.draft = draft;
    const resumed = this.#resumed;
    if (!this.hasChanges || isEmpty(draft)) return this.#drop();
    const kept = { key: this.#key, stamp: newId(), tab: this.#tab, draft };
    if ((await deckDrafts.put(kept)) && resumed) await dropDraft(resumed);
  }

  /**
   * Another list in a new deck's place is another deck, whose link must not update the first. Nor does
   * it cost another tab what was typed there.
   * @param {string} text
   */
  type(text) {
    const { list } = this.draft;
    const changes = { list: withText(list, text) };
    if (isSameList(list.text, text)) return this.change(changes);
    if (this.#resumed?.tab !== this.#tab) this.#resumed = undefined;
    return this.change(isEdit(this.draft) ? changes : { ...changes, lineage: newLineage() });
  }

  /**
   * A list with a title of its own is another deck. One with none gives this deck its rows.
   * @param {List} list
   */
  openList(list) {
    const { draft } = this;
    const fresh = { ...blankDraft(), list };
    const { title } = previewOf(fresh);
    const isOther = isEdit(draft) ? title && title !== draft.title : draft.list.text;
    return this.#turnTo(isOther ? fresh : this.#changed({ list }), isOther || draft.list.text);
  }

  /** Begins a new deck, and leaves this one as an unfinished draft. */
  startAfresh() {
    [this.#key, this.#resumed] = [newId(), undefined];
    return this.restore(blankDraft());
  }

  /** @param {Deck} deck From a file. */
  openDeck = (deck) => this.#turnTo(draftOfDeck(deck), true);

  /**
   * @param {Draft} draft
   * @param {unknown} isReplacing
   * @returns {Promise<boolean>} Whether what was here has been left as an unfinished draft.
   */
  async #turnTo(draft, isReplacing) {
    const isSetAside = Boolean(isReplacing) && this.hasChanges && !isAsOpened(this.draft);
    if (isSetAside) [this.#key, this.#resumed] = [newId(), undefined];
    if (!isEdit(draft)) this.#start = blankDraft();
    await this.restore(draft);
    return isSetAside;
  }

  discard = () => this.restore(isEdit(this.#start) ? this.#start : blankDraft());

  /** Until storage has taken the deck, the draft stays too. */
  async save() {
    const { draft } = this;
    const { deck, unusable } = previewOf(draft);
    const isOwn = this.hasChanges && !(draft.origin && isAsOpened(draft));
    const base = isEdit(draft) ? draft.origin : undefined;
    const saved = await saveToLibrary({ deck, isOwn, list: settled(draft.list) }, base);
    // The library may have had these cards already, from a list without this one's unusable rows.
    const isWhole = unusable.length === 0 || saved.list?.text === draft.list.text;
    if (saved.isStored && isWhole) await this.#drop();
    /** What was typed is an unfinished draft again. */
    const undo = async () => (await saved.undo()) && this.restore(draft).then(() => true);
    return { ...saved, undo };
  }

  /**
   * Saves a list that is too long for one deck as several.
   * @returns {Promise<{ count: number, undo: () => Promise<unknown> } | undefined>}
   */
  async saveInParts() {
    const { draft } = this;
    const name = clipped(nameOfDraft(draft), LIMITS.characters - " 1/5".length);
    const lists = partsOf(draft.list);
    /** @type {Placed[]} */
    const changes = [];
    const takeBack = () => Promise.all(changes.map(({ undo }) => undo()));
    // The last first, since the library lists the latest at the top.
    for (const [index, list] of [...lists.entries()].reverse()) {
      const title = `${name} ${index + 1}/${lists.length}`;
      const { deck } = previewOf({ ...blankDraft(), list, title, languages: draft.languages });
      if (deck.rows.length > 0) changes.push(await saveToLibrary({ deck, isOwn: true, list }));
    }
    if (changes.some(({ isStored }) => !isStored)) return takeBack().then(() => undefined);
    await this.#drop();
    return { count: changes.length, undo: () => takeBack().then(() => this.restore(draft)) };
  }

  async #drop() {
    await Promise.all([deckDrafts.remove(this.#key), this.#resumed && dropDraft(this.#resumed)]);
  }
}
