// The fixtures are what each release's own code stored.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Editing } from "../../../../web/features/decks/editor/editing.js";
import { findDeck, libraryDecks, newestOf } from "../../../../web/household/decks/index.js";
import { deckDrafts, libraryEntries } from "../../../../web/household/decks/storage/index.js";
import { loadTopics } from "../../../../web/words/language.js";
import { reopenPage, storeOldDatabase } from "../../simulated-browser.js";
import { freshStorage, photo, shelf } from "./library-support.js";

const storedBy = (release) =>
  JSON.parse(readFileSync(new URL(`../../../fixtures/decks-${release}.json`, import.meta.url)));

/** Twice, as after a run that was cut short before it removed the old copy. */
async function upgradeFrom({ local, library, decks }) {
  const byId = (rows) => Object.fromEntries(rows.map((row) => [row.id, row]));
  await freshStorage();
  for (const _ of [1, 2]) {
    Object.assign(localStorage, local);
    await storeOldDatabase("shinkei-suijaku", { library: byId(library), decks: byId(decks) });
    await reopenPage();
  }
  assert.doesNotMatch(Object.keys(localStorage).join(), /deck-draft/);
}

await loadTopics();

test("release 00a9439's decks, rivals, lists, copies and drafts are all there", async () => {
  const stored = storedBy("00a9439");
  await upgradeFrom(stored);
  const entries = await libraryEntries();
  assert.deepEqual(await shelf(), ["Pets: 犬 猫 牛 photo", "Unit 1: a c", "Unit 1: a mine"]);
  for (const { id: _, at: __, versions, ...old } of stored.library) {
    const entry = entries.find(({ deck }) => deck.id === old.deck.id);
    assert.deepEqual(JSON.parse(JSON.stringify(entry)), { ...old, versions: versions.toSorted() });
  }
  for (const { at: _, ...copy } of stored.decks.filter(({ rows }) => rows)) {
    assert.deepEqual(await findDeck(copy.id), copy);
  }

  assert.equal((await deckDrafts.all()).length, 2);
  assert.equal((await Editing.open("tab")).draft.list.text, "half,done");
  const pets = entries.find(({ deck }) => deck.title === "Pets").deck;
  const { outcome, deck } = await (await Editing.open("tab", { edit: pets.id })).save();
  assert.deepEqual([outcome, deck.lineage], ["updated", pets.lineage]);
  assert.deepEqual(deck.rows.slice(3), [
    ["馬", "horse"],
    [photo("AAAA"), "bird"],
  ]);
});

test("what release 5e2d15a stored is all there, and follows an edit", async () => {
  await upgradeFrom(storedBy("5e2d15a"));
  assert.deepEqual(await shelf(), ["Animals: 犬 猫 鳥", "Fruit: りんご みかん"]);
  const animals = (await libraryDecks()).find(({ title }) => title === "Animals");
  assert.equal(animals.lineage, animals.id, "results hold that id");

  assert.equal((await Editing.open("tab")).hasChanges, false, "the kept draft is an edit");
  const editing = await Editing.open("tab", { edit: animals.id });
  const { deck } = await editing.save();
  assert.deepEqual(await shelf(), ["Animals: 犬 猫 鳥 牛 photo", "Fruit: りんご みかん"]);
  assert.deepEqual(await deckDrafts.all(), []);
  assert.deepEqual(await newestOf(animals.id), deck);
  assert.deepEqual(await findDeck(animals.id), animals, "a saved game plays its own words");
});

test("that release's draft is a new deck if another list was pasted over an edit", async () => {
  const stored = storedBy("5e2d15a");
  const key = "shinkei-suijaku:deck-draft";
  stored.local[key] = JSON.stringify({ ...JSON.parse(stored.local[key]), text: "x\t1\ny\t2" });
  await upgradeFrom(stored);
  await (await Editing.open("tab")).save();
  assert.deepEqual(await shelf(), [
    "Animals: x y photo",
    "Animals: 犬 猫 鳥",
    "Fruit: りんご みかん",
  ]);
});
