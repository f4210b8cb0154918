import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import jsQR from "jsqr";
import {
  makeDeck,
  partOf,
  sharedSides,
  sidesOf,
  tidy,
  versionOf,
} from "../../../../web/household/decks/deck.js";
import { readDeckFile, writeDeckFile } from "../../../../web/household/decks/deck-file.js";
import { deckFromJson, deckToJson } from "../../../../web/household/decks/json.js";
import { LIMITS } from "../../../../web/household/decks/limits.js";
import { titleOf } from "../../../../web/household/decks/names.js";
import { decodeDeck, encodeDeck, pack } from "../../../../web/household/decks/payload.js";
import { qrCodeOf } from "../../../../web/ui/qr.js";

const SEEDED = { seed: 11, numRuns: 100 };
const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), "utf8");
const rowsOf = (list) =>
  list
    .trim()
    .split("\n")
    .map((line) => line.split(/[,\t]/))
    .map(([front, back = front]) => [front, back]);
const deckOf = (list, title = "") => makeDeck(title, rowsOf(list));
const PETS = deckOf("犬[いぬ],dog\n猫,cat\n🍎", "どうぶつ");

test("rows that share a side are known to the engine and the editor", () => {
  const deck = deckOf("3+4,7\n2+5,7\nA,a\n🍎\nx,A");
  assert.deepEqual(sidesOf(deck), [0, 1, 2, 1, 3, 4, 5, 5, 6, 3]);
  assert.deepEqual(sharedSides(deck.rows), ["7", "7", "A", undefined, "A"]);
});

test("a deck comes through a link unchanged", async () => {
  const side = fc
    .string({ unit: "grapheme", minLength: 1 })
    .map(tidy)
    .filter((text) => text && !text.includes("\r"));
  const rows = fc.array(
    fc.tuple(side, side).map((row) => [...row]),
    { minLength: 1 },
  );
  const property = fc.asyncProperty(side, rows, async (title, sides) => {
    const deck = makeDeck(title, sides);
    const payload = await encodeDeck(deck);
    assert.match(payload, /^[0-9A-Z]+$/);
    assert.deepEqual(await decodeDeck(payload), { deck });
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
  const first = (text) => pack(text, "1");
  for (const [payload, error] of [
    [pack(content(["a"]), "4"), "newer"],
    [pack(JSON.stringify([{}, 1, "", ["", ""], ["a"]]), "2"), "damaged"],
    [pack(JSON.stringify(["d-a", "soon", "", ["", ""], ["a"]]), "2"), "damaged"],
    [first(content(["a".repeat(LIMITS.listBytes)])), "too-big"],
    [first(content(["a".repeat(81)])), "too-long"],
    [first(content(...Array(1001).fill(["a"]))), "too-many-rows"],
    [first(content([{ photo: "https://example.com/a.jpg" }])), "damaged"],
    [first("null"), "damaged"],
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
    const { deck, error } = deckFromJson(value);
    if (!error) assert.deepEqual(readDeckFile(writeDeckFile(deck)), { deck });
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});

test("the first version's link and file open as the same decks, under the same ids", async () => {
  const pets = { ...PETS, id: "d-20f9m9ye3cbrc", lineage: "d-20f9m9ye3cbrc", revised: 0 };
  assert.deepEqual(await decodeDeck(fixture("deck-link-v1.txt")), { deck: pets });
  assert.match(await encodeDeck(pets), /^1/, "the first release can still open its link");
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

test("the second version's link and file carry the deck's lineage", async () => {
  const deck = versionOf({ ...PETS, lineage: "d-0lineage00000", revised: 1_798_279_200_000 });
  assert.deepEqual(await decodeDeck(fixture("deck-link-v2.txt")), { deck });
  assert.deepEqual(readDeckFile(fixture("deck-v1-lineage.json")), { deck });
});

test("a part has only its rows, and is still a part on another device", () => {
  const part = partOf(PETS, [2, 0]);
  assert.deepEqual(part.rows, [PETS.rows[2], PETS.rows[0]]);
  assert.equal(part.lineage, PETS.lineage);
  assert.deepEqual(deckFromJson(JSON.parse(JSON.stringify(deckToJson(part)))), { deck: part });
  assert.notEqual(partOf(PETS, [0, 1, 2]).id, PETS.id);
});

test("a title is short enough for a result, and cuts no character in two", () => {
  const family = "👨‍👩‍👧‍👦";
  const untitled = deckOf(`${family.repeat(47)},a\n${family.repeat(47)}!,b`);
  assert.equal(titleOf(untitled), `${family.repeat(24)}…`);
  assert.equal(titleOf({ ...untitled, title: family.repeat(80) }), family.repeat(36));
  assert.equal(titleOf(deckOf("犬[いぬ],dog\n猫,cat\n牛,cow")), "犬、猫…");
});
