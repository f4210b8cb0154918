import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import {
  BUILT_IN_GROUPS,
  loadBuiltIn,
  spokenAs,
} from "../../../../web/household/decks/built-in/index.js";
import { PICTURES } from "../../../../web/household/decks/built-in/pictures.js";
import { pictureFor } from "../../../../web/household/decks/built-in/school.js";
import { isTooLong, sharedSides, tidy } from "../../../../web/household/decks/deck.js";

const LISTED = BUILT_IN_GROUPS.flatMap(({ decks }) => decks);
const DECKS = await Promise.all(LISTED.map(({ id }) => loadBuiltIn(id)));

test("the built-in decks never change, since deal numbers point into them", () => {
  const digest = (rows) =>
    createHash("sha256").update(JSON.stringify(rows)).digest("hex").slice(0, 12);
  const found = DECKS.map(({ id, rows }) => `${id} ${rows.length} ${digest(rows)}`);
  assert.deepEqual(found.sort(), [
    "alphabet 26 8dbe8604d643",
    "animals 34 76b44e5daaf8",
    "english 125 8511a6c144d5",
    "english-animals 34 e29406b77d0b",
    "english-colours 10 e8258bfdb7f7",
    "english-days 7 1a5f31aa5107",
    "english-food 30 8dbf6509236a",
    "english-jobs 18 2630ccd383f7",
    "english-months 12 3cfdecd30f29",
    "english-nature 19 e99dbe0cfa78",
    "english-numbers 20 a35c81158f83",
    "english-subjects 11 db56b77ec77e",
    "english-things 24 cfbe7db6c77d",
    "english-vehicles 18 8117865471b3",
    "english-weather 10 3f8baed72f37",
    "food 30 545ba8470107",
    "hiragana 84 828a1b88aad2",
    "hiragana-animals 30 ff6853ce0cab",
    "hiragana-food 17 4978d52286bc",
    "hiragana-nature 16 80cba23c470f",
    "hiragana-things 13 596cbb0afb59",
    "hiragana-vehicles 8 243464f79db2",
    "hyakunin-isshu 100 a44d1324b288",
    "kana 46 57d9f313b868",
    "kuku 81 244748c7ca48",
    "nature 19 e6947a72c3ce",
    "pictures 125 2fb386137331",
    "prefectures 47 890033e00cce",
    "proverbs 60 cf24a6c56b4b",
    "sums 100 bcaa5f459fd9",
    "things 24 415369f24ae4",
    "vehicles 18 ad87c1f362cd",
  ]);
});

test("each is valid, as long as it says and titled, and only arithmetic shares sides", async () => {
  for (const [index, { id, rows }] of DECKS.entries()) {
    assert.equal(rows.length, LISTED[index].pairs, id);
    assert.ok(
      rows.flat().every((side) => side && side === tidy(side) && !isTooLong(side)),
      id,
    );
    assert.equal(sharedSides(rows).some(Boolean), ["sums", "kuku"].includes(id), id);
  }
  for (const language of ["ja", "en", "hira"]) {
    const { builtIn } = await import(`../../../../web/words/${language}/built-in.js`);
    assert.deepEqual(Object.keys(builtIn.titles).sort(), LISTED.map(({ id }) => id).sort());
  }
});

test("each poem is said in lines of 5, 7, 5, 7 and 7 sounds, or one more", async () => {
  for (const row of (await loadBuiltIn("hyakunin-isshu")).rows) {
    const lines = row
      .map(spokenAs)
      .join(" ")
      .replace(/[ゃゅょ]/g, "")
      .split(" ");
    const extra = lines.map((line, at) => line.length - [5, 7, 5, 7, 7][at]);
    assert.match(extra.join(""), /^[01]{5}$/, `${row}`);
    assert.deepEqual(
      row.map((verse) => verse.split(" ").length),
      [3, 2],
    );
  }
});

test("no two pictures share an emoji or a name", () => {
  for (const name of ["emoji", "ja", "en"]) {
    assert.equal(new Set(PICTURES.map((picture) => picture[name])).size, PICTURES.length);
  }
  for (const { emoji } of PICTURES) assert.match(emoji, /^\p{Emoji_Presentation}$/u);
});

test("an English word finds its picture, however it is written", () => {
  const found = [
    "Dog",
    "an apple",
    "foxes",
    "strawberries",
    "grape",
    "bus",
    "rainy",
    "careful",
    "cares",
  ];
  assert.deepEqual(found.map(pictureFor), [
    "🐶",
    "🍎",
    "🦊",
    "🍓",
    "🍇",
    "🚌",
    "☔\nあめ",
    undefined,
    undefined,
  ]);
});
