import assert from "node:assert/strict";
import { test } from "node:test";
import { loadTopics, setLanguage, words } from "../../../web/words/language.js";
import { LANGUAGES } from "../../../web/words/languages.js";
import { dateText, levelName, seatNames, statusLine } from "../../../web/words/phrases.js";

await loadTopics();

/** Every entry of a language, by its path. */
const entriesOf = (value, path = "") =>
  value && typeof value === "object"
    ? Object.entries(value).flatMap(([key, inner]) => entriesOf(inner, `${path}.${key}`))
    : [[path, value]];

async function entriesIn(language) {
  await setLanguage(language);
  return entriesOf(words);
}

/** The entries that show some letters. A function may in its source, or in what it makes of a 2. */
const showing = (entries, letters) =>
  entries
    .filter(([, value]) => {
      try {
        return letters.test(`${value}${typeof value === "function" ? value(2, 2, 2) : ""}`);
      } catch {
        return letters.test(`${value}`);
      }
    })
    .map(([path]) => path);

test("every language has every entry, even where the types take any key", async () => {
  const pathsIn = async (language) => (await entriesIn(language)).map(([path]) => path).sort();
  for (const language of Object.keys(LANGUAGES)) {
    assert.deepEqual(await pathsIn(language), await pathsIn("ja"), language);
  }
});

test("hiragana has no kanji or katakana, and English no Japanese but its switch", async () => {
  assert.deepEqual(showing(await entriesIn("ja-Hira"), /[ァ-ヺ一-龯]/), []);
  assert.deepEqual(showing(await entriesIn("en"), /[ぁ-ヺ一-龯]/), [".otherLanguage"]);
});

test("dates, ranks and a lone person read as they are said", async () => {
  await setLanguage("ja");
  assert.equal(dateText("2026-12-05"), "12月5日");
  assert.deepEqual(["10kyu", "1dan", "9dan", "master"].map(levelName), [
    "10級",
    "初段",
    "九段",
    "名人",
  ]);
  const players = ["human", "easy"];
  assert.deepEqual(seatNames({ players }), ["あなた", "やさしいコンピューター"]);
  assert.deepEqual(seatNames({ players: ["3kyu", "3kyu"] }), ["ぽん吉 1", "ぽん吉 2"]);
  await setLanguage("en");
  const view = { phase: "picking", mover: 0 };
  assert.equal(statusLine({ view, names: seatNames({ players }) }), "Your turn");
});

test("a right-to-left name is set apart from the text round it", () => {
  const names = seatNames({ players: ["human", "human"] }, ["שרה", "さくら"]);
  assert.deepEqual(names, ["\u2068שרה\u2069", "さくら"]);
});
