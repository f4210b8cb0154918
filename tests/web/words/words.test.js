import assert from "node:assert/strict";
import { test } from "node:test";
import { setLanguage, words } from "../../../web/words/language.js";
import { dateText, levelName, seatNames, statusLine } from "../../../web/words/phrases.js";
import "../../../web/words/topics.js";

/** Every text of a language, with a function's as its source. */
const textsOf = (value) =>
  typeof value === "object" ? Object.values(value).flatMap(textsOf) : [`${value}`];

test("hiragana has no kanji or katakana, and English no Japanese but its switch", () => {
  setLanguage("ja-Hira");
  assert.deepEqual(
    textsOf(words).filter((text) => /[ァ-ヺ一-龯]/.test(text)),
    [],
  );
  setLanguage("en");
  assert.deepEqual(
    textsOf(words).filter((text) => /[ぁ-ん]{3}|日本語/.test(text)),
    ["日本語"],
  );
});

test("dates, ranks and a lone person read as they are said", () => {
  setLanguage("ja");
  assert.equal(dateText("2026-12-05"), "12月5日");
  assert.deepEqual(["10kyu", "1dan", "9dan", "master"].map(levelName), [
    "10級",
    "初段",
    "九段",
    "名人",
  ]);
  const players = ["human", "easy"];
  assert.deepEqual(seatNames({ players }), ["あなた", "CPU（やさしい）"]);
  setLanguage("en");
  const view = { phase: "picking", mover: 0 };
  assert.equal(statusLine({ view, names: seatNames({ players }) }), "Your turn");
});

test("a right-to-left name is set apart from the text round it", () => {
  const names = seatNames({ players: ["human", "human"] }, ["שרה", "さくら"]);
  assert.deepEqual(names, ["\u2068שרה\u2069", "さくら"]);
});
