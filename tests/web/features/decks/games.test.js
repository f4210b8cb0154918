import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { provideEngine } from "../../../../web/engine/index.js";
import { makeDeck, versionOf } from "../../../../web/household/decks/deck.js";
import { addDeck, keepDeck } from "../../../../web/household/decks/find.js";
import { queryWith, withNewestDeck } from "../../../../web/household/decks/games.js";
import { saveToLibrary } from "../../../../web/household/decks/storage/library.js";
import { Engine } from "../../../wasm/module.js";
import { freshStorage } from "./library-support.js";

provideEngine(Engine);
beforeEach(() => freshStorage());

const rowsOf = (count, word = "a") =>
  Array.from({ length: count }, (_, row) => [`${word}${row}`, `${row}${word}`]);
const cardsOf = (query) => Number(Engine.check(query).setup.cards);

test("a stored game takes the newest version, and keeps a size only if that was chosen", async () => {
  const first = makeDeck("A", rowsOf(3));
  const second = versionOf({ ...first, rows: rowsOf(20), revised: Date.now() });
  await addDeck(first);
  await keepDeck(first);
  await saveToLibrary({ deck: second, isOwn: true }, first);
  const usual = queryWith(first, "pace=slow");
  const renewed = await withNewestDeck({ query: usual, names: ["a"] });
  assert.deepEqual([renewed.deck, renewed.names], [second, ["a"]]);
  assert.equal(Engine.check(renewed.query).setup.query, queryWith(second, "pace=slow"));
  assert.equal(
    cardsOf((await withNewestDeck({ query: Engine.edit(usual, "cards", "4") })).query),
    4,
  );
});

test("face up, long words make a smaller game", () => {
  const [short, long] = ["a", "a long phrase of many words ".repeat(2)].map((word) =>
    makeDeck("", rowsOf(20, word)),
  );
  assert.equal(cardsOf(queryWith(short, "faceup=yes")), 16);
  assert.ok(cardsOf(queryWith(long, "faceup=yes")) < 16);
  assert.equal(cardsOf(queryWith(long, "")), 16);
  assert.equal(queryWith(makeDeck("", rowsOf(1)), ""), undefined);
});
