import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Draft, wishesOf } from "../../../../web/features/setup/draft.js";
import { introduce } from "../../../../web/features/setup/introduce.js";
import { makeDeck } from "../../../../web/household/decks/index.js";
import { addPerson, everyone } from "../../../../web/household/people.js";
import { sittingOf } from "../../../../web/household/series.js";
import { Engine } from "../../../wasm/module.js";
import { freshBrowser } from "../../simulated-browser.js";

const draftOf = (query, ...names) =>
  new Draft(
    wishesOf(
      sittingOf(
        Engine.check(query).setup,
        names.map((name) => ({ person: addPerson({ name }).id })),
      ),
    ),
  );
const deckOf = (rows, side = (row) => `${row}`) =>
  makeDeck(
    "",
    Array.from({ length: rows }, (_, row) => [`q${side(row)}`, `a${side(row)}`]),
  );

function type(draft, ...names) {
  for (const [seat, name] of names.entries()) {
    draft.seating.type(seat, name);
    draft.seating.claim(seat);
    draft.settle();
  }
}

beforeEach(() => freshBrowser());

test("help follows a person to another seat, and is not left to a newcomer", () => {
  const draft = draftOf("tries=3,1&again=yes,no", "さくら", "ママ");
  type(draft, "ママ", "さくら");
  assert.equal(draft.setup.query, "tries=1,3&again=no,yes");
  type(draft, "ママ", "パパ");
  assert.equal(draft.setup.query, "again=no,yes");
});

test("what was said of an unnamed seat goes to the name that is then typed there", () => {
  const draft = draftOf("tries=3,1");
  draft.seating.note(0, { age: "small-child" });
  addPerson({ name: "ママ", age: "adult" });
  type(draft, "さくら", "ママ");
  type(draft, "ママ", "さくら");
  assert.equal(draft.setup.query, "tries=1,3");
  assert.deepEqual(
    draft.sitting.seats.map(({ strength }) => strength),
    ["adult", "small-child"],
  );
});

test("evening up sets help by hand aside, and gives it back", () => {
  const draft = draftOf("tries=3,1");
  for (const [wantsEven, query] of [
    [true, ""],
    [false, "tries=3,1"],
  ]) {
    draft.wantsEven = wantsEven;
    draft.settle();
    assert.equal(draft.sitting.asked.query, query);
  }
});

test("one name in several seats is told apart, within the limit", () => {
  const draft = draftOf("players=human,human,human,human");
  const long = "あ".repeat(20);
  type(draft, "ゆう", "ゆう ", long, `${long}い`);
  assert.deepEqual(
    draft.seating.occupants.map(({ name }) => name),
    ["ゆう", "ゆう2", long, `${"あ".repeat(19)}2`],
  );
  assert.equal(new Set(introduce(draft).seats.map(({ person }) => person)).size, 4);
});

test("only what goes with the rest is on offer", () => {
  const draft = draftOf("mode=time-attack");
  assert.ok(draft.valuesOf("time").includes("90"));
  draft.seating.resize(2);
  draft.settle();
  assert.deepEqual(draft.valuesOf("time"), ["none"]);
  assert.deepEqual(draft.valuesOf("match"), ["rank"]);
});

test("a deck sets the sizes, and one that is too short or gone is not taken", () => {
  const draft = draftOf("");
  const [short, five] = [deckOf(1), deckOf(5)];
  assert.equal(draft.choose("deck", short.id, short), false);
  assert.equal(draft.choose("deck", five.id, five), true);
  draft.settle();
  assert.equal(draft.valuesOf("cards").at(-1), "10");
  assert.equal(new Draft(draft.toJSON()).setup.faces, "cards");
});

test("face up, long words make a smaller game, and nothing is evened up", () => {
  const draft = draftOf("");
  const deck = deckOf(20, (row) => `${row} ${"a long sentence ".repeat(4)}`);
  draft.wantsEven = true;
  draft.choose("deck", deck.id, deck);
  draft.choose("faceup", "yes");
  assert.ok(Number(draft.setup.cards) < 16);
  assert.equal(draft.sitting.asked.evensUp, false);
});

test("nobody is made until Start, and a face or an animal seats someone who is there", () => {
  const cat = addPerson({ animal: "cat", age: "small-child" });
  const mama = addPerson({ name: "ママ" });
  const draft = draftOf("");
  draft.seating.dress(1, "cat");
  type(draft, "じいじ");
  draft.seating.toggle(mama.id);
  draft.settle();
  assert.equal(everyone().length, 2);
  const { seats } = introduce(draft);
  const grandfather = everyone().find(({ name }) => name === "じいじ");
  assert.deepEqual(
    seats.map(({ person }) => person),
    [grandfather.id, cat.id, mama.id],
  );
});

test("an unsent setup holds no person's name", () => {
  addPerson({ name: "たけし" });
  const draft = draftOf("tries=3,1");
  type(draft, "たけし");
  assert.doesNotMatch(JSON.stringify(draft), /たけし/);
  assert.equal(new Draft(draft.toJSON()).setup.query, "tries=3,1");
});
