import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { Editing } from "../../../../web/features/decks/editor/editing.js";
import { withoutRow, withSide } from "../../../../web/features/decks/lists/changes.js";
import { withChoice } from "../../../../web/features/decks/lists/list.js";
import {
  deckFromJson,
  keyOfRow,
  makeDeck,
  partOf,
  readDeckFile,
  rowKeys,
  sensesOf,
  writeDeckFile,
} from "../../../../web/household/decks/index.js";
import { decodeDeck, encodeDeck } from "../../../../web/household/decks/payload.js";
import { loadTopics } from "../../../../web/words/language.js";
import { freshStorage } from "./library-support.js";

await loadTopics();
beforeEach(() => freshStorage());

const LIST = "dog,犬\npurpose,目的\nhot,暑い";

/** Each step is the list's next text, or what to make of the list. */
async function edited(deck, ...steps) {
  const editing = await Editing.open("tab", { edit: deck?.id });
  for (const step of steps) {
    await (step.call ? editing.change({ list: step(editing.draft.list) }) : editing.type(step));
  }
  return (await editing.save()).deck;
}

/** For each row, where it was in the first deck, or -1 if it is new. */
const placesIn = (first, deck) => rowKeys(deck).map((key) => rowKeys(first).indexOf(key));
const withPurpose = (text) => LIST.replace("purpose,目的", text);

for (const [name, steps, places] of [
  ["a meaning reworded at once", [withPurpose("purpose,ねらい")], [0, 1, 2]],
  [
    "a meaning reworded key by key",
    ["目", "", "ね", "ねらい"].map((back) => withPurpose(`purpose,${back}`)),
    [0, 1, 2],
  ],
  ["a meaning reworded in the sheet", [(list) => withSide(list, 1, 1, "ねらい")], [0, 1, 2]],
  [
    "a row reworded, cut and pasted",
    [withPurpose("purpose,ねらい"), "dog,犬\nhot,暑い", "dog,犬\nhot,暑い\npurpose,ねらい"],
    [0, 2, 1],
  ],
  ["rows moved and columns swapped", ["暑い,hot\n犬,dog\n目的,purpose"], [2, 0, 1]],
  [
    "a row deleted, and one like it typed in its place",
    [(list) => withoutRow(list, 2), LIST.replace("暑", "熱")],
    [0, 1, -1],
  ],
  ["a row deleted as one like it comes elsewhere", ["hot,熱い\ndog,犬\npurpose,目的"], [-1, 0, 1]],
  ["both sides typed over", [withPurpose("purpose,寒い"), withPurpose("cold,寒い")], [0, -1, 2]],
  ["a copy of a row reworded", [`${LIST}\nhot,暑い`, `${LIST}\nhot,熱い`], [0, 1, 2, -1]],
]) {
  test(`which rows are the same after ${name}`, async () => {
    const first = await edited(undefined, LIST);
    assert.deepEqual(placesIn(first, await edited(first, ...steps)), places);
  });
}

test("another column is another thing to learn", async () => {
  const first = await edited(undefined, "山,やま,hill\n川,かわ,river");
  const deck = await edited(first, (list) => withChoice(list, { columns: [0, 2] }));
  assert.deepEqual(placesIn(first, deck), [-1, -1]);
});

test("a key lasts through later edits, links and files, and leaves the id alone", async () => {
  const first = await edited(undefined, LIST);
  const second = await edited(first, withPurpose("purpose,ねらい"));
  const third = await edited(
    second,
    withPurpose("aim,ねらい"),
    `${withPurpose("aim,ねらい")}\npurpose,目的`,
  );
  assert.deepEqual(placesIn(first, third), [0, 1, 2, -1]);
  assert.deepEqual((await decodeDeck(await encodeDeck(third))).deck, third);
  assert.deepEqual(readDeckFile(writeDeckFile(third)).deck, third);
  assert.equal(third.id, makeDeck("", third.rows).id);
  assert.equal(partOf(third, [1]).keys, undefined);
});

test("a link of version 3 opens with its keys", async () => {
  const fixture = new URL("../../../fixtures/deck-link-3.txt", import.meta.url);
  const { deck } = await decodeDeck(readFileSync(fixture, "utf8"));
  assert.deepEqual(deck.rows[1], ["purpose", "ねらい"]);
  assert.deepEqual(rowKeys(deck), [keyOfRow(["犬", "dog"]), keyOfRow(["purpose", "目的"])]);
});

test("keys are all different, and damaged ones are refused", () => {
  const rows = [
    ["a", "b"],
    ["b", "a"],
    ["c", "d"],
  ];
  assert.equal(new Set(rowKeys({ rows, keys: { 2: keyOfRow(rows[0]) } })).size, 3);
  for (const keys of [null, "a", { 3: "a" }, { 0: 1 }, { length: "a" }]) {
    assert.equal(deckFromJson({ rows, keys }).error, "damaged");
  }
});

test("rows share a sense where a right answer could pair their cards", () => {
  const clash = (...sides) => {
    const [one, other] = sensesOf({ rows: sides.map((side, row) => [side, `row ${row}`]) });
    return one.some((sense) => other.includes(sense));
  };
  for (const sides of [
    ["大きい", "大きい、広い"],
    ["Good Morning!", "good morning"],
    ["big / large", "ＬＡＲＧＥ"],
    ["犬[いぬ]", "犬"],
  ]) {
    assert.ok(clash(...sides), `${sides}`);
  }
  for (const sides of [
    ["暑い", "熱い"],
    ["1/2", "1/3"],
    ["1,000", "1"],
    ["Yes, I do.", "Yes, I am."],
    ["?", "!"],
    ["a,", "b,"],
  ]) {
    assert.ok(!clash(...sides), `${sides}`);
  }
});
