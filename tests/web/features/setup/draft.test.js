import assert from "node:assert/strict";
import { test } from "node:test";
import { makeDeck } from "../../../../web/features/decks/deck.js";
import { Draft, JUST_RIGHT } from "../../../../web/features/setup/draft.js";
import { Engine, playByMemory, started } from "../../../wasm/module.js";

const draftOf = (query, names = []) =>
  new Draft(Engine, { setup: Engine.check(query).setup, names }, () => {});

/** Someone who forgot nothing in three games. */
function champion(name) {
  const recalls = [1, 2, 3].map((deal) => {
    const engine = started("players=human", deal);
    playByMemory(engine);
    return Engine.recalls(engine.save())[0];
  });
  return { name, recalls };
}

test("the just-right computer follows whoever is named", () => {
  const [draft, sakura] = [draftOf(""), champion("さくら")];
  draft.learn({ people: [sakura] });
  draft.seat(["human", JUST_RIGHT]);
  const forStranger = draft.setup.players[1];
  assert.equal(forStranger, Engine.rankOf([]).opponent);
  draft.name(0, " さくら ");
  assert.equal(draft.setup.players[1], Engine.rankOf(sakura.recalls).opponent);
  assert.notEqual(draft.setup.players[1], forStranger);
});

test("evening up asks only about people with no rank, and follows the seats", () => {
  const draft = draftOf("", ["たろう", "ママ"]);
  draft.learn({ people: [champion("ママ")] });
  draft.evenUp(true);
  assert.deepEqual(draft.ranks.map(Boolean), [false, true]);
  assert.equal(draft.handicap, undefined);

  draft.learn({ ages: ["small-child"] });
  assert.ok(draft.setup.tries[0] > draft.setup.tries[1]);
  draft.seat(["human", "human", "10kyu"]);
  assert.ok(draft.setup.tries[2] > draft.setup.tries[1]);

  draft.evenUp(false);
  assert.equal(draft.setup.query, "players=human,human,10kyu");
});

test("a handicap set by hand is kept, and ends the evening up", () => {
  const draft = draftOf("players=easy,hard");
  draft.evenUp(true);
  draft.choose("tries", ["1", "4"]);
  draft.choose("cards", "12");
  assert.deepEqual([draft.evensUp, draft.setup.tries], [false, ["1", "4"]]);
});

test("a deck sets the size, one that cannot be dealt changes nothing, and other cards drop it", () => {
  const draft = draftOf("first=2");
  const rowsOf = (text) => text.split(" ").map((row) => [...row]);
  const [short, clashing] = [makeDeck("", rowsOf("aA bB cC")), makeDeck("", rowsOf("aA bA"))];
  draft.choose("deck", short.id, short);
  assert.equal(draft.choose("deck", clashing.id, clashing), "deck-too-short");
  assert.deepEqual([draft.deck, draft.setup.query], [short, `deck=${short.id}&cards=6`]);
  draft.choose("faces", "letters");
  assert.deepEqual([draft.deck, draft.setup.deck], [undefined, "none"]);
});
