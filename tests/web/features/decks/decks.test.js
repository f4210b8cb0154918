import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import jsQR from "jsqr";
import Papa from "papaparse";
import { BUILT_IN, builtInDeck } from "../../../../web/features/decks/built-in/index.js";
import { PICTURES } from "../../../../web/features/decks/built-in/pictures.js";
import {
  checkedDeck,
  makeDeck,
  sharedSides,
  sidesOf,
  tidy,
} from "../../../../web/features/decks/deck.js";
import { readDeckFile, writeDeckFile } from "../../../../web/features/decks/deck-file.js";
import { LIMITS } from "../../../../web/features/decks/limits.js";
import { decodeDeck, encodeDeck, pack } from "../../../../web/features/decks/link.js";
import { readList } from "../../../../web/features/decks/lists/list.js";
import { qrCodeOf } from "../../../../web/ui/qr.js";

const SEEDED = { seed: 11, numRuns: 100 };
const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), "utf8");
const deckOf = (list, title = "") =>
  makeDeck(
    title,
    readList(list).rows.map(({ sides }) => sides),
  );
const PETS = deckOf("犬[いぬ],dog\n猫,cat\n🍎", "どうぶつ");

test("rows that share a side are known to the engine and the editor", () => {
  const deck = deckOf("3+4,7\n2+5,7\nA,a\n🍎\nx,A");
  assert.deepEqual(sidesOf(deck), [0, 1, 2, 1, 3, 4, 5, 5, 6, 3]);
  assert.deepEqual(sharedSides(deck.rows), ["7", "7", "A", undefined, "A"]);
});

test("a list comes through a link unchanged", async () => {
  const side = fc
    .string({ unit: "grapheme", minLength: 1 })
    .map(tidy)
    .filter((text) => text && !text.includes("\r"));
  const rows = fc.array(
    fc.tuple(side, side).map((row) => [...row]),
    { minLength: 1 },
  );
  const property = fc.asyncProperty(side, rows, async (title, sides) => {
    const list = Papa.unparse([["Front", "Back"], ...sides], { delimiter: "\t" });
    const payload = await encodeDeck(deckOf(list, title));
    assert.match(payload, /^[0-9A-Z]+$/);
    assert.deepEqual(await decodeDeck(payload), { deck: makeDeck(title, sides) });
  });
  await fc.assert(property, SEEDED);
});

test("a link survives what chat apps do to it", async () => {
  const payload = await encodeDeck(PETS);
  const wide = payload.replace(/./g, (digit) => String.fromCharCode(digit.charCodeAt(0) + 0xfee0));
  for (const sent of [
    `${payload}).`,
    `${payload}。見てね`,
    payload.toLowerCase(),
    wide,
    payload.replace(/.{20}/g, "$& \u200b"),
  ]) {
    assert.deepEqual(await decodeDeck(sent), { deck: PETS });
  }
});

test("a link cut or altered anywhere says so", async () => {
  const payload = await encodeDeck(PETS);
  for (let at = 0; at < payload.length; at++) {
    const [before, after] = [payload.slice(0, at), payload.slice(at + 1)];
    for (const sent of [
      before,
      before + after,
      before + (payload[at] === "A" ? "B" : "A") + after,
    ]) {
      assert.deepEqual(await decodeDeck(sent), { error: "damaged" });
    }
  }
});

test("a well-formed link with something wrong inside is refused by name", async () => {
  const content = (...rows) => JSON.stringify(["", ["", ""], ...rows]);
  for (const [payload, error] of [
    [pack(content(["a"]), "2"), "newer"],
    [pack(content(["a".repeat(LIMITS.listBytes)])), "too-big"],
    [pack(content(["a".repeat(81)])), "too-long"],
    [pack(content(...Array(1001).fill(["a"]))), "too-many-rows"],
    [pack(content([{ photo: "https://example.com/a.jpg" }])), "damaged"],
    [pack("null"), "damaged"],
  ]) {
    assert.deepEqual(await decodeDeck(await payload), { error });
  }
});

test("any JSON is a whole deck or an error", () => {
  const rows = fc.oneof(fc.jsonValue(), fc.array(fc.array(fc.oneof(fc.string(), fc.jsonValue()))));
  const content = fc.record(
    { title: fc.jsonValue(), languages: fc.jsonValue(), rows },
    { requiredKeys: [] },
  );
  const property = fc.property(content, (value) => {
    const { deck, error } = checkedDeck(value);
    if (!error) assert.deepEqual(readDeckFile(writeDeckFile(deck)), { deck });
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});

test("the first version's link and file open as the same decks, under the same ids", async () => {
  assert.deepEqual(await decodeDeck(fixture("deck-link-v1.txt")), { deck: PETS });
  assert.equal(PETS.id, "d-20f9m9ye3cbrc");
  const text = fixture("deck-v1.json").trim();
  const { deck } = readDeckFile(text);
  assert.equal(deck.id, "d-3twm7xjdv3jsi");
  assert.equal(writeDeckFile(deck), text);
  assert.equal(await encodeDeck(deck), null, "photos never go in a link");
  assert.deepEqual(readDeckFile(text.slice(0, -9)), { error: "damaged" });
  assert.deepEqual(readDeckFile(text.replace('"version":1', '"version":2')), { error: "newer" });
  assert.deepEqual(readDeckFile('{"results":[]}'), { error: "not-a-deck" });
});

test("thirty word pairs fit a QR code that reads back", async () => {
  const deck = deckOf(fixture("lists/thirty-words.txt"), "2年 英単語 Unit 5");
  assert.equal(deck.rows.length, 30);
  const link = `https://example.github.io/shinkei-suijaku/?players=human,normal&deck=${deck.id}#deck=${await encodeDeck(deck)}`;
  const code = qrCodeOf(link);
  const [scale, margin] = [3, 4];
  const size = (code.size + 2 * margin) * scale;
  const pixels = Uint8ClampedArray.from({ length: size * size * 4 }, (_, index) => {
    const [x, y] = [(index >> 2) % size, (index >> 2) / size].map(
      (at) => Math.floor(at / scale) - margin,
    );
    return code.get(x, y) ? 0 : 255;
  });
  assert.equal(jsQR(pixels, size, size).data, link);
  assert.equal(qrCodeOf(link.repeat(5)), null);
});

test("a deck too big for a link has none", async () => {
  const noise = (seed) => createHash("sha256").update(`${seed}`).digest("hex");
  const rows = Array.from({ length: 1000 }, (_, row) => [noise(row), noise(-row)]);
  assert.equal(await encodeDeck(makeDeck("", rows)), null);
});

test("the built-in decks never change, since deal numbers point into them", () => {
  const digest = (rows) =>
    createHash("sha256").update(JSON.stringify(rows)).digest("hex").slice(0, 12);
  const found = BUILT_IN.map(({ id, rows }) => `${id} ${rows.length} ${digest(rows)}`);
  assert.deepEqual(found, [
    "pictures 125 2fb386137331",
    "animals 34 76b44e5daaf8",
    "food 30 545ba8470107",
    "vehicles 18 ad87c1f362cd",
    "nature 19 e6947a72c3ce",
    "things 24 415369f24ae4",
    "kana 46 57d9f313b868",
    "hiragana 84 828a1b88aad2",
    "english 125 8511a6c144d5",
    "alphabet 26 8dbe8604d643",
    "sums 100 bcaa5f459fd9",
    "kuku 81 244748c7ca48",
    "prefectures 47 890033e00cce",
  ]);
});

test("the built-in decks are valid, and only arithmetic shares sides", () => {
  for (const deck of BUILT_IN) {
    assert.deepEqual(checkedDeck(deck).deck.rows, deck.rows);
    assert.equal(sharedSides(deck.rows).some(Boolean), ["sums", "kuku"].includes(deck.id));
  }
  assert.ok(builtInDeck("pictures").rows.length >= 100);
  for (const name of ["emoji", "ja", "en"]) {
    assert.equal(new Set(PICTURES.map((picture) => picture[name])).size, PICTURES.length);
  }
  for (const { emoji } of PICTURES) assert.match(emoji, /^\p{Emoji_Presentation}$/u);
});
