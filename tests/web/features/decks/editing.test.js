import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  draftOfDeck,
  nameOfDraft,
  previewOf,
} from "../../../../web/features/decks/editor/draft.js";
import { Editing } from "../../../../web/features/decks/editor/editing.js";
import { obstacleText, statusText } from "../../../../web/features/decks/editor/status.js";
import { listOfFile, readList } from "../../../../web/features/decks/lists/list.js";
import { makeDeck } from "../../../../web/household/decks/deck.js";
import { libraryDecks, receiveDeck } from "../../../../web/household/decks/find.js";
import { deckDrafts, saveToLibrary } from "../../../../web/household/decks/storage/index.js";
import { loadTopics, words } from "../../../../web/words/language.js";
import { freshStorage, photo, shelf } from "./library-support.js";

const listOf = (fronts) => fronts.replace(/(\S+) ?/g, "$1,$1's back\n");
const fileOf = (text) => listOfFile(new TextEncoder().encode(text));
const edit = (deck, tab = "tab") => Editing.open(tab, { edit: deck.id });
const unfinished = async () => (await deckDrafts.all()).map(({ draft }) => draft.list.text);

async function make(title, fronts, tab = "tab") {
  const editing = await Editing.open(tab);
  await editing.type(listOf(fronts));
  await editing.change({ title });
  return (await editing.save()).deck;
}

await loadTopics();
beforeEach(() => freshStorage());

test("a deck that is opened and left alone is the same deck", () => {
  const rows = [
    ["Front", "Back"],
    ["a,\nb", '"c"'],
    ["🍎", "🍎"],
    [photo("AA"), "caption"],
  ];
  const deck = makeDeck("Title", rows, ["", "fr"]);
  assert.deepEqual(previewOf(draftOfDeck(deck)).deck, deck);
});

test("an edit is a later version of the same deck, which can be undone", async () => {
  const first = await make("A", "a b");
  const editing = await edit(first);
  await editing.type(listOf("a c"));
  assert.deepEqual(await shelf(), ["A: a b"]);
  const { deck, outcome, undo } = await editing.save();
  assert.deepEqual(
    [outcome, deck.lineage, deck.revised > first.revised],
    ["updated", first.lineage, true],
  );
  assert.deepEqual([await shelf(), await unfinished()], [["A: a c"], []]);
  await undo();
  assert.deepEqual([await libraryDecks(), await unfinished()], [[first], [listOf("a c")]]);
});

test("an edit that was closed has no hold on the next deck", async () => {
  const [a, b] = [await make("A", "a b"), await make("B", "c d")];
  await (await edit(a)).type("x");
  await (await edit(b)).save();
  await make("C", "e f");
  assert.deepEqual(await shelf(), ["A: a b", "B: c d", "C: e f"]);
  assert.equal((await edit(a)).draft.list.text, "x");
});

test("a file with a title of its own is another deck, and one with none is this deck's rows", async () => {
  const a = await make("A", "a b");
  for (const text of [`Animals\n\n${listOf("c d e")}`, listOf("f g")]) {
    const editing = await edit(a);
    await editing.openList(fileOf(text));
    await editing.save();
  }
  assert.deepEqual(await shelf(), ["A: f g", "Animals: c d e"]);
});

test("a row that cannot be a card is still in the list at the next edit", async () => {
  const text = listOf(`a b ${"x".repeat(81)}`);
  const editing = await Editing.open("tab");
  await editing.type(text);
  const { deck } = await editing.save();
  assert.equal(deck.rows.length, 2);
  assert.equal((await edit(deck)).draft.list.text, text);
});

test("a list too long to save is kept, and out of the room that saved games need", async () => {
  const text = "a,b\n".repeat(400_000);
  await (await Editing.open("tab")).type(text);
  assert.ok(JSON.stringify(localStorage).length < 1000);
  const { draft } = await Editing.open("tab");
  assert.ok(draft.list.text === text);
  assert.equal(previewOf(draft).error, "too-many-rows");
});

test("two tabs that edit one deck both keep their work", async () => {
  const a = await make("A", "a b");
  const tabs = [await edit(a, "one"), await edit(a, "two")];
  for (const [index, editing] of tabs.entries()) await editing.type(listOf(`a b${index}`));
  for (const editing of tabs) await editing.save();
  assert.deepEqual(await shelf(), ["A: a b0", "A: a b1"]);
});

test("a row that cannot be a card outlasts another tab's save", async () => {
  for (const [title, fronts] of [
    ["A", "a b c"],
    ["B", "a b"],
  ]) {
    const deck = await make(title, "a b");
    const [one, two] = [await edit(deck, "one"), await edit(deck, "two")];
    const text = listOf(`a b ${"x".repeat(81)}`);
    await one.type(text);
    await two.type(`${listOf(fronts)}\n`);
    for (const editing of [one, two]) await editing.save();
    assert.equal((await edit(deck)).draft.list.text, text);
  }
  assert.deepEqual(await shelf(), ["A: a b", "A: a b c", "B: a b"]);
});

test("a saved deck asks nothing when it is edited", async () => {
  for (const text of [
    "Tier,Animal\nHund,dog\nKatze,cat",
    "犬,いぬ,dog\n猫,ねこ,cat",
    "3+4=7\n2+6=8",
  ]) {
    const editing = await Editing.open("tab");
    await editing.type(text);
    assert.notDeepEqual(readList(editing.draft.list).doubts, []);
    const { draft, hasChanges } = await edit((await editing.save()).deck);
    assert.deepEqual([draft.list.text, readList(draft.list).doubts, hasChanges], [text, [], false]);
  }
});

test("a list that was saved under other guesses is still there to edit", async () => {
  const list = { text: "番号,単語,品詞,意味\n1,apple,名詞,りんご\n2,run,動詞,走る", chosen: {} };
  const deck = makeDeck("", [
    ["apple", "名詞"],
    ["run", "動詞"],
  ]);
  await saveToLibrary({ deck, isOwn: true, list });
  const { draft } = await edit(deck);
  assert.deepEqual([draft.list.text, previewOf(draft).deck.id], [list.text, deck.id]);
});

test("a long list is saved as several decks, and that can be undone", async () => {
  const editing = await Editing.open("tab");
  await editing.type(
    `Book\n${Array.from({ length: 1300 }, (_, row) => `w${row},語${row}`).join("\n")}`,
  );
  const { undo } = await editing.saveInParts();
  const sizes = async () =>
    (await libraryDecks()).map(({ title, rows }) => `${title}: ${rows.length}`);
  assert.deepEqual([await sizes(), await unfinished()], [["Book 1/2: 650", "Book 2/2: 650"], []]);
  await undo();
  assert.deepEqual([await sizes(), (await unfinished()).length], [[], 1]);
});

test("a new deck that finds an old draft knows it, and can leave it be", async () => {
  await (await Editing.open("tab")).type(listOf("a b"));
  const editing = await Editing.open("tab");
  assert.ok(editing.isResumed);
  await editing.startAfresh();
  await editing.type(listOf("c d"));
  await editing.save();
  assert.deepEqual([await shelf(), await unfinished()], [[": c d"], [listOf("a b")]]);
});

test("a file in the wrong encoding is blamed on that alone", async () => {
  const editing = await Editing.open("tab");
  await editing.openList(listOfFile(Buffer.from("niño,boy\nniña,girl\naño,year", "latin1")));
  assert.equal(statusText(editing.draft, false), "");
  assert.equal(obstacleText(editing.draft), words.lists.ask.first);
});

test("a draft with no title and no usable row goes by its first line", async () => {
  const editing = await Editing.open("tab");
  await editing.type("\ndog,Hund".repeat(5001));
  assert.equal(nameOfDraft(editing.draft), "dog,Hund…");
});

test("another tab goes on with a draft, but another list there leaves it be", async () => {
  await (await Editing.open("one")).type(listOf("a b"));
  await make("C", "c d", "two");
  assert.deepEqual(await unfinished(), [listOf("a b")]);
  await make("A", "a b e", "two");
  assert.deepEqual(await unfinished(), []);
});

test("a link from a corrected draft updates the deck, and one from another list does not", async () => {
  const editing = await Editing.open("tab");
  const linked = [];
  for (const fronts of ["a b c", "a b d", "e f g"]) {
    await editing.type(listOf(fronts));
    linked.push(await receiveDeck(previewOf(editing.draft).deck));
  }
  assert.deepEqual(linked, ["added", "updated", "added"]);
});
