import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { makeDeck } from "../../../../web/features/decks/deck.js";
import {
  BLANK,
  draftOf,
  previewOf,
  withRow,
  withText,
} from "../../../../web/features/decks/editor/draft.js";
import { spread } from "../../../../web/features/decks/faces/spread.js";
import {
  dropUnusedPhotos,
  findDeck,
  libraryEntries,
  saveToLibrary,
} from "../../../../web/features/decks/storage.js";
import { database } from "../../../../web/platform/database.js";

const photo = (data) => ({ photo: `data:image/jpeg;base64,${data}` });
const rowsOf = (draft) => previewOf(draft).deck.rows;

test("a deck that is opened and left alone is the same deck", () => {
  const rows = [
    ["Front", "Back"],
    ["a\tb", '"c"'],
    ["🍎", "🍎"],
    [photo("AA"), "caption"],
  ];
  const deck = makeDeck("Title", rows, ["", "fr"]);
  assert.deepEqual(previewOf(draftOf(deck)).deck, deck);
});

test("correcting one row keeps the title, and every other row in its place", () => {
  const draft = withText(BLANK, "Pets\nNo,Front,Back\n1,犬,dog\n2,,\n3,猫,cta");
  const { title, rows } = previewOf(withRow(draft, 2, ["猫", " cat "]));
  assert.equal(title, "Pets");
  assert.deepEqual(
    rows.map(({ sides, problem }) => problem ?? sides),
    [["犬", "dog"], "empty", ["猫", "cat"]],
  );
});

test("a photo pairs with its caption, or else with itself", () => {
  const draft = { ...withText(BLANK, "a,b"), photoRows: [[photo("AA"), photo("AA")]] };
  const captioned = withRow(draft, 1, [photo("AA"), "me"]);
  assert.deepEqual(rowsOf(captioned)[1], [photo("AA"), "me"]);
  assert.deepEqual(rowsOf(withRow(captioned, 1, [photo("AA"), " "])), rowsOf(draft));
  assert.deepEqual(rowsOf(withRow(draft, 1, [])), [["a", "b"]]);
});

test("choices outlive typing, but not another list", () => {
  const draft = { ...BLANK, text: "a b\nc d", chosen: { separator: " " } };
  assert.deepEqual(rowsOf(withText(draft, "a b\nc d\ne f")).at(-1), ["e", "f"]);
  assert.deepEqual(rowsOf(withText(draft, "ice cream,アイス")), [["ice cream", "アイス"]]);
});

test("the library holds a deck once, and an edit replaces it", async () => {
  const [first, second] = ["one", "two"].map((title) => makeDeck(title, [["a", "b"]]));
  await saveToLibrary(first);
  await saveToLibrary(first, first.id);
  assert.deepEqual(await findDeck(first.id), first);
  await saveToLibrary(second, first.id);
  assert.deepEqual(
    (await libraryEntries()).map(({ deck }) => deck),
    [second],
  );
});

test("a game's copy of a deck goes only if it has photos, is old, and no game needs it", async () => {
  const copies = [
    ["words", "a", 0],
    ["in use", photo("AA"), 0],
    ["fresh", photo("AA"), Date.now()],
    ["unused", photo("AA"), 0],
  ].map(([title, side, at]) => ({ ...makeDeck(title, [[side, side]]), at }));
  for (const copy of copies) await (await database()).put("decks", copy);
  await dropUnusedPhotos(new Set([copies[1].id]));
  const found = await Promise.all(copies.map(({ id }) => findDeck(id)));
  assert.deepEqual(
    found.map((deck) => deck?.title),
    ["words", "in use", "fresh", undefined],
  );
});

test("two labels end up inside the room and apart, and a fixed one stays", () => {
  const room = { start: [0, 0], size: [360, 640] };
  const pairOf = (...maxima) => fc.tuple(...maxima.map((max) => fc.integer({ min: 1, max })));
  const box = fc.record({ start: pairOf(300, 580), size: pairOf(360, 250) });
  const card = fc.record({
    start: pairOf(300, 580),
    size: pairOf(60, 60),
    fixed: fc.constant(true),
  });
  const property = fc.property(box, fc.oneof(box, card), (...wanted) => {
    const [a, b] = spread(wanted, room);
    const endOf = ({ start, size }, axis) => start[axis] + size[axis];
    for (const placed of [a, b]) {
      assert.ok(
        [0, 1].every((axis) => placed.start[axis] >= 0 && endOf(placed, axis) <= room.size[axis]),
      );
    }
    assert.ok(
      [0, 1].some((axis) => endOf(a, axis) <= b.start[axis] || endOf(b, axis) <= a.start[axis]),
    );
    if (b.fixed) assert.deepEqual([...b.start], [...wanted[1].start]);
  });
  fc.assert(property, { seed: 11, numRuns: 1000 });
});
