import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { makeDeck, partOf, versionOf } from "../../../../web/household/decks/deck.js";
import { addDeck, deckOf, newestOf, receiveDeck } from "../../../../web/household/decks/find.js";
import { saveToLibrary } from "../../../../web/household/decks/storage/library.js";
import { freshStorage, shelf } from "./library-support.js";

const rowsOf = (fronts) => fronts.split(" ").map((front) => [front, `${front}'`]);
const revision = (deck, fronts) =>
  versionOf({ ...deck, rows: rowsOf(fronts), revised: Date.now() });
const edit = (deck, next) => saveToLibrary({ deck: next, isOwn: true }, deck);

beforeEach(() => freshStorage());

test("a newer link updates a deck, and an older one does not bring it back", async () => {
  const first = makeDeck("A", rowsOf("a b"));
  const [second, third] = [revision(first, "a c"), revision(first, "a d")];
  const outcomes = [];
  for (const deck of [first, first, third, second, first]) outcomes.push(await receiveDeck(deck));
  assert.deepEqual(outcomes, ["added", "known", "updated", "known", "known"]);
  assert.deepEqual(await shelf(), ["A: a d"]);
  for (const version of [first, first.id, second]) assert.deepEqual(await newestOf(version), third);
  assert.deepEqual(await deckOf(first.lineage), third);
});

test("a link that goes back to earlier words is still the newer", async () => {
  const first = makeDeck("A", rowsOf("a b"));
  for (const deck of [first, revision(first, "a c"), revision(first, "a b")])
    await receiveDeck(deck);
  assert.deepEqual(await shelf(), ["A: a b"]);
});

test("a teacher's own links, old or new, leave her library as it is", async () => {
  const first = makeDeck("A", rowsOf("a b"));
  const second = revision(first, "a c");
  await addDeck(first);
  await edit(first, second);
  for (const deck of [first, second]) assert.equal(await receiveDeck(deck), "known");
  assert.deepEqual(await shelf(), ["A: a c"]);
});

test("a deck that a pupil has changed stays, and the teacher's versions follow each other beside it", async () => {
  const first = makeDeck("A", rowsOf("a b"));
  const second = revision(first, "a c");
  const mine = revision(first, "a mine");
  await receiveDeck(first);
  await edit(first, mine);
  assert.equal(await receiveDeck(second), "beside");
  assert.equal(await receiveDeck(revision(first, "a d")), "updated");
  assert.deepEqual(await shelf(), ["A: a d", "A: a mine"]);
  assert.deepEqual(await newestOf(mine), mine);
  assert.equal((await newestOf(second)).rows[1][0], "d");
});

test("decks that once had the same words stay apart", async () => {
  const [one, other] = [makeDeck("A", rowsOf("a b")), makeDeck("A", rowsOf("a b"))];
  await addDeck(one);
  await edit(one, revision(one, "a c"));
  await addDeck(other);
  await edit(other, revision(other, "a d"));
  assert.equal((await newestOf(one)).rows[1][0], "c");
  assert.equal((await newestOf(other)).rows[1][0], "d");
});

test("the same words twice are one deck, and a part is none", async () => {
  const deck = makeDeck("A", rowsOf("a b c"));
  await addDeck(deck);
  await addDeck(makeDeck("A", deck.rows));
  await receiveDeck(makeDeck("A", deck.rows));
  const part = partOf(revision(deck, "a b d"), [0, 2]);
  await receiveDeck(part);
  assert.deepEqual(await shelf(), ["A: a b c"]);
  assert.deepEqual(await newestOf(part), part);
});

test("an undo that comes after another change is refused", async () => {
  const first = makeDeck("A", rowsOf("a b"));
  const second = revision(first, "a c");
  await addDeck(first);
  const saved = await edit(first, second);
  await edit(second, revision(first, "a d"));
  assert.equal(await saved.undo(), false);
  assert.deepEqual(await shelf(), ["A: a d"]);
});
