// Decks in the household's store: what is kept, what goes, and what a backup brings.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import fc from "fast-check";
import { Editing } from "../../../../web/features/decks/editor/editing.js";
import * as backup from "../../../../web/household/backup/index.js";
import {
  addDeck,
  findDeck,
  keepDeck,
  libraryDecks,
  makeDeck,
  newestOf,
  receiveDeck,
  versionOf,
} from "../../../../web/household/decks/index.js";
import { deckPhotos } from "../../../../web/household/decks/storage/collections.js";
import { deleteDeck } from "../../../../web/household/decks/storage/deletion.js";
import { deckDrafts, saveToLibrary } from "../../../../web/household/decks/storage/index.js";
import { expire } from "../../../../web/household/expiry.js";
import { replays } from "../../../../web/household/results/collections.js";
import { flush } from "../../../../web/household/store/writes.js";
import { loadTopics } from "../../../../web/words/language.js";
import { allStoredText, browser, DAY_MS } from "../../simulated-browser.js";
import { freshStorage, nextVisit, photo, shelf } from "./library-support.js";

const rowsOf = (fronts) => fronts.split(" ").map((front) => [front, `${front}'`]);
const revision = (deck, rows) => versionOf({ ...deck, rows, revised: Date.now() });
const photoRows = (...letters) => letters.map((letter) => [photo(letter.repeat(40_000)), letter]);

async function edit(deck, rows) {
  return (await saveToLibrary({ deck: revision(deck, rows), isOwn: true }, deck)).deck;
}

async function play(deck) {
  const save = `shinkei-suijaku 1 deck=${deck.id}&deal=1 fresh`;
  await keepDeck(deck);
  await replays.put({ id: deck.id, at: Date.now(), save, seats: [], lineage: deck.lineage });
}

async function daysPass(days) {
  for (let day = 0; day <= days; day++) {
    nextVisit();
    await expire();
    browser.now += DAY_MS;
  }
}

const backUp = async () => backup.writeBackupFile(await backup.contentsToBackUp());

async function restore(...files) {
  for (const file of files) {
    await backup.restore((await backup.readBackupFile(file)).contents, new Map());
  }
}

/** Makes a method of the database throw, for as long as the test runs or until it is restored. */
const breaking = ({ mock }, method) =>
  mock.method(IDBObjectStore.prototype, method, () => {
    throw new DOMException("", "UnknownError");
  }).mock;

await loadTopics();
beforeEach(() => freshStorage());

test("played edits of a photo deck keep its photos once, and each game its own version", async () => {
  const versions = [makeDeck("Trip", photoRows("A", "B", "C"))];
  await addDeck(versions[0]);
  await play(versions[0]);
  const size = (await allStoredText()).length;
  for (const word of "defghijklm") {
    versions.push(await edit(versions.at(-1), [...versions[0].rows, [word, word]]));
    await play(versions.at(-1));
  }
  assert.ok((await allStoredText()).length < 1.1 * size);
  await daysPass(2);
  for (const deck of versions) assert.deepEqual(await findDeck(deck.id), deck);
});

test("a version and its photos go once no game needs them", async () => {
  const first = makeDeck("Trip", photoRows("A", "B"));
  await addDeck(first);
  await play(first);
  const second = await edit(first, photoRows("B", "C"));
  await daysPass(2);
  assert.equal((await deckPhotos.all()).length, 3);
  await replays.remove(first.id);
  await daysPass(1);
  assert.deepEqual([await findDeck(first.id), (await deckPhotos.all()).length], [null, 2]);
  assert.deepEqual(await newestOf(first.id), second);
});

test("of the decks that were only dealt, the last twenty are kept", async () => {
  const decks = Array.from({ length: 25 }, (_, number) => makeDeck(`${number}`, rowsOf("a b")));
  for (const deck of decks) await keepDeck(deck);
  await daysPass(1);
  const found = await Promise.all(decks.map(({ id }) => findDeck(id)));
  assert.deepEqual(found.filter(Boolean), decks.slice(5));
});

test("a deleted deck leaves no trace, and Undo brings all of it back", async () => {
  await addDeck(makeDeck("Other", photoRows("A", "B")));
  const first = makeDeck("secret", [...rowsOf("secret1"), ...photoRows("A", "Z")]);
  await addDeck(first);
  await play(first);
  await play(makeDeck(first.title, first.rows));
  const second = await edit(first, [...first.rows, ...rowsOf("secret2")]);
  await (await Editing.open("tab", { edit: second.id })).type("secret3,x");
  const before = await (await backUp()).text();

  const undo = await deleteDeck(second);
  for (const text of [await allStoredText(), await (await backUp()).text()]) {
    assert.doesNotMatch(text, new RegExp(`secret|ZZZZ|${first.lineage}|${first.id}`));
  }
  assert.equal(await findDeck(first.id), null);
  assert.deepEqual((await libraryDecks())[0].rows, photoRows("A", "B"));
  await undo();
  assert.equal(await (await backUp()).text(), before);
});

test("deleting one of two versions leaves the other, with its games", async () => {
  const first = makeDeck("A", rowsOf("a b"));
  await receiveDeck(first);
  const mine = await edit(first, [...rowsOf("a secret"), ...photoRows("Z")]);
  const theirs = revision(first, rowsOf("a c"));
  await receiveDeck(theirs);
  for (const deck of [mine, theirs]) await play(deck);
  const undo = await deleteDeck(mine);
  assert.doesNotMatch(await allStoredText(), /secret|ZZZZ/);
  assert.deepEqual([await shelf(), (await replays.all()).length], [["A: a c"], 1]);
  await undo();
  assert.deepEqual([await libraryDecks(), (await replays.all()).length], [[theirs, mine], 2]);
});

test("a backup holds decks, photos, drafts and the versions that games need", async () => {
  const first = makeDeck("Trip", photoRows("A", "B"));
  await addDeck(first);
  await play(first);
  const second = await edit(first, photoRows("B", "C"));
  await (await Editing.open("tab")).change({ photoRows: photoRows("D") });
  const [file, drafts] = [await backUp(), await deckDrafts.all()];
  await freshStorage();
  await restore(file, file);
  assert.deepEqual([await libraryDecks(), await findDeck(first.id)], [[second], first]);
  assert.deepEqual(await deckDrafts.all(), drafts);
});

test("two devices' backups give the later edit, or both where they differ, in either order", async () => {
  const edits = (...words) => fc.subarray(words);
  const property = fc.asyncProperty(edits("b", "c"), edits("d", "e"), async (...histories) => {
    const first = makeDeck("A", rowsOf("a"));
    const [files, ends] = [[], []];
    for (const [device, history] of histories.entries()) {
      await freshStorage();
      browser.now = first.revised + 1000 * (device + 1);
      await addDeck(first);
      let deck = first;
      for (const word of history) deck = await edit(deck, [...deck.rows, [word, word]]);
      files.push(await backUp());
      ends.push(`A: ${["a", ...history].join(" ")}`);
    }
    const shelves = [];
    for (const order of [files, files.toReversed()]) {
      await freshStorage();
      await restore(...order, ...order);
      shelves.push(await shelf());
    }
    const latest = ends.filter((end) => !ends.some((other) => other.startsWith(`${end} `)));
    assert.deepEqual(shelves, Array(2).fill([...new Set(latest)].sort()));
  });
  await fc.assert(property, { seed: 25, numRuns: 20 });
});

test("a read that fails is no empty library, and a save during it replaces nothing", async (t) => {
  const first = makeDeck("A", rowsOf("a b"));
  await addDeck(first);
  const reads = [breaking(t, "get"), breaking(t, "getAll")];
  for (const read of [libraryDecks, () => findDeck(first.id), () => Editing.open("tab")]) {
    await assert.rejects(read);
  }
  assert.equal(await receiveDeck(revision(first, rowsOf("a c"))), "failed");
  for (const read of reads) read.restore();
  assert.ok(await flush());
  assert.deepEqual(await shelf(), ["A: a b", "A: a c"]);
});

test("a save that fails says so, is in a backup, and is stored at the next try", async (t) => {
  const editing = await Editing.open("tab");
  await editing.change({ title: "Trip", photoRows: photoRows("A", "B") });
  const write = breaking(t, "put");
  const { isStored, deck } = await editing.save();
  assert.deepEqual([isStored, (await deckDrafts.all()).length], [false, 1]);
  const file = await backUp();
  write.restore();
  assert.ok(await flush());
  assert.deepEqual(await libraryDecks(), [deck]);
  await freshStorage();
  await restore(file);
  assert.deepEqual(await libraryDecks(), [deck]);
});

test("a photo that was never stored costs its deck one card, which says so", async () => {
  const deck = makeDeck("Trip", photoRows("A", "B"));
  await addDeck(deck);
  const [{ lineage, id }] = (await deckPhotos.all()).filter(({ photo }) => photo.endsWith("A"));
  await deckPhotos.remove(`${lineage}/${id}`);
  assert.deepEqual((await libraryDecks())[0].rows, [["📷? 1", "A"], deck.rows[1]]);
});
