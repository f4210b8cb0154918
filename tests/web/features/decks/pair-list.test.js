import assert from "node:assert/strict";
import { test } from "node:test";
import { nothing } from "lit-html";
import { pairList } from "../../../../web/features/decks/pair-list.js";
import { loadTopics } from "../../../../web/words/language.js";

await loadTopics();

const listOf = (row, faceup) =>
  pairList({
    game: { deck: { rows: [row], languages: [] }, view: { setup: { faceup }, scores: [1] } },
    engine: { evidence: () => [{ number: 1, misses: 2 }] },
  });

test("a wrong pair is a mistake face up, and an oversight face down", () => {
  assert.match(JSON.stringify(listOf(["犬", "dog"], "yes")), /間違い2回/);
  assert.match(JSON.stringify(listOf(["犬", "dog"], "no")), /見落とし2回/);
});

test("twin pictures and twin photos are not listed", () => {
  assert.equal(listOf(["🐶", "🐶"], "no"), nothing);
  assert.equal(listOf([{ photo: "a" }, { photo: "a" }], "no"), nothing);
});
