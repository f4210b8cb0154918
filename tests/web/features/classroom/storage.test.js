import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openDB } from "idb";
import { paperOf } from "../../../../web/features/classroom/marking.js";
import { Desk } from "../../../../web/features/classroom/teacher/desk.js";
import { allAssignments } from "../../../../web/features/classroom/teacher/storage.js";
import {
  hardWords,
  linesOf,
  readClassList,
} from "../../../../web/features/classroom/teacher/summary.js";
import { sidesOf } from "../../../../web/household/decks/deck.js";
import { Engine } from "../../../wasm/module.js";

async function storeFirstVersion() {
  const stores = JSON.parse(readFileSync("tests/fixtures/class-database-v1.json", "utf8"));
  const opened = await openDB("shinkei-suijaku:classroom", 1, {
    upgrade(created) {
      for (const [name, rows] of Object.entries(stores)) {
        const store = created.createObjectStore(name);
        for (const [key, value] of rows) store.put(value, key);
      }
    },
  });
  opened.close();
}

test("the first version of a teacher's database opens, with a renamed and a removed pupil", async () => {
  await storeFirstVersion();
  const [assignment] = await allAssignments();
  const { terms, deck, classList, lesson, isInHiragana } = assignment;
  assert.deepEqual([deck.title, lesson.isStarted, isInHiragana], ["Unit 1", true, true]);

  const desk = new Desk(assignment, paperOf(Engine, terms, sidesOf(deck)), () => {});
  await desk.reload();
  const { entries, pupils } = desk.book;
  assert.deepEqual(desk.paper.rounds, [[1, 2, 3, 4]]);
  assert.equal(pupils.length, 3);
  assert.deepEqual(
    linesOf(readClassList(classList), entries).map(({ name, entry }) => [
      name,
      entry?.attempts[0].right,
    ]),
    [
      ["1 Mia", 2],
      ["2 Ren", 4],
      ["3 Ken", undefined],
    ],
  );
  assert.deepEqual(
    hardWords(entries).map(({ row }) => row),
    [1, 2],
  );
});
