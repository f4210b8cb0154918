import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { fromFile, toFile } from "../../../../web/features/study/file.js";
import { align, merge, withRound } from "../../../../web/features/study/history.js";
import * as storage from "../../../../web/features/study/storage.js";

const DAY = 86_400_000;
const NOON = new Date(2026, 0, 1, 12).getTime();
const ROWS = [
  ["犬", "dgo"],
  ["描", "cat"],
  ["鳥", "bird"],
  ["3+4", "7"],
];
const FIXTURE = JSON.parse(
  readFileSync(new URL("../../../fixtures/study-v1.json", import.meta.url)),
);

const allKnown = (rows, time = NOON, words = []) =>
  withRound(
    words,
    rows,
    rows.map((_, row) => ({ row, verdict: "known" })),
    time,
  );
const countsIn = (words, rows) =>
  align(words, rows).byRow.map((word) => word?.answers.known.length ?? 0);

test("a word keeps its history through a new order, swapped columns and a mended typo", () => {
  const edited = [
    ["bird", "鳥"],
    ["魚", "fish"],
    ["猫", "cat"],
    ["犬", "dog"],
  ];
  assert.deepEqual(countsIn(allKnown(ROWS), edited), [1, 0, 1, 1]);
});

test("another word with one side in common starts afresh", () => {
  assert.deepEqual(
    countsIn(allKnown(ROWS), [
      ["2+5", "7"],
      ["鳥", "chicken"],
    ]),
    [0, 0],
  );
});

test("a word follows one correction after another, and one that left the deck comes back", () => {
  const words = allKnown([["犬", "dog"]], NOON + DAY, allKnown(ROWS));
  assert.deepEqual(countsIn(words, [["犬[いぬ]", "dog"], ROWS[2]]), [2, 1]);
});

test("a file from before a typo was mended counts nothing twice", () => {
  const [before, mended] = [allKnown(ROWS), [["犬", "dog"]]];
  assert.deepEqual(countsIn(merge(allKnown(mended, NOON + DAY, before), before), mended), [2]);
});

test("two devices' answers, merged in any order and any number of times, are those of one", () => {
  const verdict = fc.constantFrom("known", "hard", "unproven");
  const answers = fc.array(fc.record({ row: fc.nat(3), verdict, device: fc.nat(1) }));
  const property = fc.property(answers, (all) => {
    const on = (...devices) =>
      all.reduce(
        (words, answer, at) =>
          devices.includes(answer.device)
            ? withRound(words, ROWS, [answer], NOON + at * DAY)
            : words,
        [],
      );
    const [{ words: sent }] = fromFile(toFile([{ person: "", lineage: "d", words: on(1) }]));
    assert.deepEqual(align(merge(merge(sent, on(0)), sent), ROWS), align(on(0, 1), ROWS));
  });
  fc.assert(property, { seed: 1 });
});

test("the first format imports, twice, and is kept apart by person", async () => {
  await storage.mergeBackup(FIXTURE);
  await storage.mergeBackup(FIXTURE);
  assert.deepEqual(await storage.writeBackup(), FIXTURE);
  const verdicts = async (person) =>
    (await storage.readWords(person, "kana")).map(({ memory }) => memory.verdict);
  assert.deepEqual(await verdicts(""), ["known", "hard"]);
  await storage.forget("");
  assert.deepEqual([await verdicts(""), await verdicts("さくら")], [[], ["unproven"]]);
});

test("a part of a file that is damaged or newer is refused, by name", () => {
  assert.throws(() => fromFile({ ...FIXTURE, version: 2 }), /newer-version/);
  const field = fc.constantFrom("sides", "known", "hard", "unproven");
  const property = fc.property(field, fc.jsonValue(), (name, value) => {
    const file = structuredClone(FIXTURE);
    file.histories[0].words[0][name] = value;
    try {
      assert.ok(Number.isFinite(fromFile(file)[0].words[0].memory.due));
    } catch (error) {
      assert.equal(error.message, "damaged");
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a word missed since a round began stays hard, with one miss, until the next round", () => {
  let words = [];
  const answer = (verdict, time, since) => {
    words = withRound(words, ROWS, [{ row: 0, verdict }], NOON + time, NOON + since);
    return [words[0].memory.verdict, words[0].answers.hard.length];
  };
  answer("hard", 1, 0);
  assert.deepEqual(answer("hard", 2, 0), ["hard", 1]);
  assert.deepEqual(answer("known", 3, 0), ["hard", 1]);
  assert.deepEqual(answer("known", 5, 4), ["known", 1]);
});
