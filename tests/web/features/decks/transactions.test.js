// Two tabs do anything that the library and the editor offer, against a model of what a person
// expects. Every word that is typed is new, so it can be looked for afterwards.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { editedBy, previewOf } from "../../../../web/features/decks/editor/draft.js";
import { Editing } from "../../../../web/features/decks/editor/editing.js";
import { listOfFile } from "../../../../web/features/decks/lists/list.js";
import { makeDeck } from "../../../../web/household/decks/deck.js";
import { deleteDeck } from "../../../../web/household/decks/storage/deletion.js";
import { deckDrafts, libraryEntries } from "../../../../web/household/decks/storage/index.js";
import { freshStorage, photo } from "./library-support.js";

/** Not those in the name that a draft has for its deck. */
const wordsIn = (value) =>
  JSON.stringify(value, (key, inner) => (key === "origin" ? undefined : inner)).match(/wd\d+/g) ??
  [];
const textOf = ({ title, rows }) => JSON.stringify([title, rows]);
const pick = (items, choice) => items[choice % items.length];

class World {
  /** The model: the library's decks as text, and the typed words that nobody has discarded. */
  library = [];
  owed = new Set();
  tabs = ["one", "two"].map((id) => ({ id, editing: null, undo: null }));
  #words = 0;

  word(isTyped = true) {
    const word = `wd${++this.#words}`;
    if (isTyped) this.owed.add(word);
    return word;
  }

  lines = (count, isTyped) =>
    Array.from({ length: count }, () => `${this.word(isTyped)},back ${this.#words}\n`).join("");

  /** What a person sees and then takes away is discarded. */
  discard(seen) {
    for (const word of wordsIn(seen)) this.owed.delete(word);
  }

  /** @returns What takes the change back. */
  replace(old, next) {
    const before = this.library.length;
    this.library = this.library.toSpliced(this.library.indexOf(old) >>> 0, 1);
    const removed = this.library.length < before ? old : undefined;
    if (next) this.library.push(next);
    return () => this.replace(next, removed);
  }

  async check() {
    const entries = await libraryEntries();
    assert.deepEqual(entries.map(({ deck }) => textOf(deck)).sort(), this.library.toSorted());
    const found = new Set(wordsIn([entries, await deckDrafts.all()]));
    assert.deepEqual(
      [...this.owed].filter((word) => !found.has(word)),
      [],
      "typed words are lost",
    );
  }
}

const IN_LIBRARY = {
  async make(_, tab) {
    tab.editing = await Editing.open(tab.id);
    assert.equal(editedBy(tab.editing.draft), undefined);
  },
  async edit(_, tab, choice) {
    const entry = pick(await libraryEntries(), choice);
    if (!entry) return;
    tab.editing = await Editing.open(tab.id, { edit: entry.deck.id });
    assert.equal(editedBy(tab.editing.draft), entry.deck.id);
  },
  async resume(_, tab, choice) {
    const kept = pick(await deckDrafts.all(), choice);
    if (kept) tab.editing = await Editing.open(tab.id, { key: kept.key });
  },
  async delete(world, tab, choice) {
    const entry = pick(await libraryEntries(), choice);
    if (!entry) return;
    const drafts = await deckDrafts.all();
    const undo = await deleteDeck(entry.deck);
    world.discard([entry, drafts.filter(({ draft }) => draft.lineage === entry.deck.lineage)]);
    const takeBack = world.replace(textOf(entry.deck));
    tab.undo = async () => (await undo()) !== false && takeBack();
  },
  async undo(_, tab) {
    await tab.undo?.();
    tab.undo = null;
  },
};

const IN_EDITOR = {
  type: (world, { editing }) =>
    editing.type(`${editing.draft.list.text.trimEnd()}\n${world.lines(2)}`.trimStart()),
  typeTooLong: (world, { editing }) =>
    editing.type(`${editing.draft.list.text}\n${world.word()},${"x".repeat(81)}\n`),
  addPhoto: (world, { editing }) =>
    editing.change({ photoRows: [...editing.draft.photoRows, [photo("AA"), world.word()]] }),
  /** Over what another tab has open, it discards nothing of that tab's. */
  async paste(world, tab) {
    const other = world.tabs.find(({ id }) => id !== tab.id);
    const { list } = tab.editing.draft;
    const theirs = wordsIn((await deckDrafts.all()).filter((kept) => kept.tab === other.id));
    world.discard(wordsIn(list).filter((word) => !theirs.includes(word)));
    await tab.editing.type(world.lines(3));
  },
  async openFile(world, { editing }, choice) {
    const text = `${choice % 2 ? `Title ${world.word(false)}\n\n` : ""}${world.lines(3, false)}`;
    await editing.openList(listOfFile(new TextEncoder().encode(text)));
  },
  openDeckFile: (world, { editing }) =>
    editing.openDeck(
      makeDeck("File", [
        [world.word(false), "a"],
        [world.word(false), "b"],
      ]),
    ),
  discard(world, { editing }) {
    world.discard(editing.draft);
    return editing.discard();
  },
  /** As ×, Esc and Back all do. */
  close(_, tab) {
    tab.editing = null;
  },
  async reload(_, tab) {
    tab.editing = await Editing.open(tab.id, { edit: editedBy(tab.editing.draft) });
  },
  async save(world, tab) {
    const { draft } = tab.editing;
    const { deck } = previewOf(draft);
    if (deck.rows.length < 2) return;
    // A new deck takes the place of nothing but the file that it was made from.
    const old = (await libraryEntries()).find((entry) =>
      editedBy(draft)
        ? entry.deck.id === editedBy(draft)
        : !entry.isOwn && entry.deck.lineage === deck.lineage,
    );
    // Saving an edit gives up the rows that it has taken out.
    world.discard(wordsIn(old ?? "").filter((word) => !wordsIn(draft).includes(word)));
    const isThere = !old && world.library.includes(textOf(deck));
    const takeBack = isThere ? () => {} : world.replace(old && textOf(old.deck), textOf(deck));
    const { undo } = await tab.editing.save();
    tab.editing = null;
    tab.undo = async () => (await undo()) && takeBack();
  },
};

test("only Save, Delete and Undo change the library, and nothing typed is lost", async () => {
  const oneOf = (actions, ...likelier) => fc.constantFrom(...Object.keys(actions), ...likelier);
  const step = fc.record({
    tab: fc.constantFrom(0, 0, 1),
    inLibrary: oneOf(IN_LIBRARY, "edit"),
    inEditor: oneOf(IN_EDITOR, "type", "type", "save", "save"),
    choice: fc.nat(5),
  });
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 50, size: "max" }),
    async (steps) => {
      await freshStorage();
      const world = new World();
      for (const { tab: index, inLibrary, inEditor, choice } of steps) {
        const tab = world.tabs[index];
        await (tab.editing ? IN_EDITOR[inEditor] : IN_LIBRARY[inLibrary])(world, tab, choice);
        await world.check();
      }
    },
  );
  await fc.assert(property, { seed: 17, numRuns: Number(process.env.DECK_RUNS ?? 150) });
});
