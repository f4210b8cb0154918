// Help, wins and seats follow people, as they come and go.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newsOf } from "../../../../web/features/room/news.js";
import * as changes from "../../../../web/features/room/protocol/changes.js";
import * as company from "../../../../web/features/room/protocol/company.js";
import { labelOfDeck } from "../../../../web/features/room/protocol/download.js";
import { merged } from "../../../../web/features/room/protocol/merge.js";
import { searchOf } from "../../../../web/features/room/protocol/peer.js";
import { termsOf } from "../../../../web/features/room/protocol/series.js";
import { waitOf } from "../../../../web/features/room/situation.js";
import { loadTopics } from "../../../../web/words/language.js";
import { Engine } from "../../../wasm/module.js";
import { Party } from "./party.js";

await loadTopics();

const unmarked = (text) => text.replace(/[\u2066-\u2069]/g, "");
const give = (dealer, terms) => dealer.edit((room) => changes.withRules(room, { terms }));
const absenteeAt = ({ peer, game, player }) => company.absenteeOf(peer, game, player.view)?.name;

async function playing(names, rules) {
  const party = new Party(rules);
  const people = names.map((name) => party.come(name));
  await people[0].deal();
  return [party, ...people];
}

test("help and wins stay with a person who is removed and let back, or leaves and returns", async () => {
  const party = new Party();
  const [mother, aunt, child] = ["ママ", "おば", "ちか"].map((name) => party.come(name));
  give(mother, [{ id: child.id, tries: "4", again: "yes" }]);
  await mother.deal();
  party.winFor(child);

  mother.choose("remove", aunt);
  await child.wish();
  assert.deepEqual(
    [mother.setup.tries, mother.tally],
    [
      ["1", "4"],
      [0, 1],
    ],
  );
  party.winFor(mother);

  mother.choose("letBack", aunt);
  for (const each of [mother, aunt, child]) each.leave();
  for (const each of [child, aunt, mother]) each.comeBack();
  await aunt.wish();
  for (const { setup, tally } of [mother, aunt, child]) {
    assert.deepEqual(
      [setup.tries, tally],
      [
        ["1", "1", "4"],
        [1, 0, 1],
      ],
    );
  }
});

test("nobody inherits the help of a query's seat, but what was set for an empty seat is its first taker's", async () => {
  const [, maker] = await playing(["ママ", "おば"], { query: "faces=letters&cards=8&tries=4,1" });
  assert.deepEqual(maker.setup.tries, ["1", "1"]);

  const party = new Party();
  const mother = party.come("ママ");
  give(mother, termsOf([{ guest: mother.id, tries: "1" }, { tries: "3" }]));
  const child = party.come("ちか");
  await mother.deal();
  assert.deepEqual(child.setup.tries, ["1", "3"]);
  child.leave();
  const aunt = party.come("おば");
  aunt.choose("seat", aunt);
  await mother.deal();
  assert.deepEqual(aunt.setup.tries, ["1", "1"]);
});

test("おまかせ adapts just as it does on one device", async () => {
  const asked = { query: "faces=letters&cards=12&numbers=yes", evensUp: true };
  const party = new Party(asked);
  const [mother, child] = [party.come("ママ", "adult"), party.come("ちか", "child")];
  const seats = [
    { guest: mother.id, strength: "adult" },
    { guest: child.id, strength: "child" },
  ];
  const sitting = { kind: "sitting", seats, asked, games: [] };
  const helps = new Set();
  for (let game = 0; game < 8; game++) {
    await child.wish();
    const { query, changed } = Engine.next(sitting, {});
    assert.deepEqual([child.setup.query, child.game.changed], [query, changed]);
    helps.add(`${child.setup.tries} ${child.setup.again}`);
    party.winFor(mother);
    sitting.games.push(child.engine.conclude(sitting, {}));
  }
  assert.ok(helps.size > 1);
  assert.deepEqual(child.tally, [8, 0]);
});

for (const how of ["leaves", "is removed", "falls silent"]) {
  test(`when someone ${how} the game goes on without her, and she is not dealt in again`, async () => {
    const [party, mother, chika, aunt] = await playing(["ママ", "ちか", "おば"]);
    mother.miss();
    if (how === "leaves") chika.leave();
    if (how === "is removed") mother.choose("remove", chika);
    chika.sleep();
    assert.deepEqual([mother, aunt].map(absenteeAt), ["ちか", "ちか"]);
    const before = mother.room;
    aunt.goOn("withdraw");
    assert.equal(unmarked(newsOf(before, mother.peer)()), "ちかぬきで続けます。");
    party.winFor(aunt);
    assert.deepEqual(mother.player.view.scores, [0, 0, 4]);
    await aunt.wish();
    assert.deepEqual(
      [mother.game.seats, mother.tally],
      [
        [mother.id, aunt.id],
        [0, 1],
      ],
    );
  });
}

test("what a computer wins in someone's seat is not hers", async () => {
  const [, mother, chika] = await playing(["ママ", "ちか"]);
  mother.miss();
  assert.deepEqual(chika.credited, [null, "ちか"]);
  chika.sleep();
  mother.goOn("hand-over");
  while (!mother.player.isOver) {
    if (mother.player.view.cards.filter(({ state }) => state === "down").length > 2) mother.miss();
    else mother.takePair();
  }
  chika.wake();
  assert.deepEqual(
    [mother.credited, chika.credited],
    [
      ["ママ", null],
      [null, null],
    ],
  );
  chika.choose("seat", chika);
  await chika.wish();
  assert.deepEqual(
    [chika.setup.players, chika.tally],
    [
      ["human", "human", "normal"],
      [0, 0, 1],
    ],
  );
});

test("removing someone who plays at another's device removes her alone, and she is a guest there", async () => {
  const [, mother, chika, aunt] = await playing(["ママ", "ちか", "おば"]);
  chika.sleep();
  aunt.choose("moveHere", chika);
  assert.deepEqual(aunt.credited, [null, null, "おば"]);
  mother.choose("remove", chika);
  assert.deepEqual(
    company.ownPeople(aunt.peer).map(({ name }) => name),
    ["おば"],
  );
});

test("anyone seated takes over the dealing from a maker who is gone, and she can have it back", async () => {
  const [party, mother, chika, aunt] = await playing(["ママ", "ちか", "おば"]);
  const watcher = party.come("おじ");
  party.winFor(chika);
  assert.equal(company.heirToDealing(chika.peer), undefined);
  mother.sleep();
  await aunt.wish();
  assert.equal(aunt.game.number, 1);
  const heirs = [chika, aunt, watcher].map(({ peer }) => company.heirToDealing(peer)?.name);
  assert.deepEqual(heirs, ["ちか", "おば", undefined]);
  chika.edit((room) => changes.withPlan(room, { dealer: chika.id }));
  await party.grantWish();
  assert.deepEqual([aunt.game.number, aunt.tally], [2, [0, 1, 0]]);
  mother.wake();
  assert.equal(company.heirToDealing(mother.peer).name, "ママ");
});

test("the maker deals again from another browser", async () => {
  const [party, mother] = await playing(["ママ", "ちか"]);
  mother.sleep();
  const browser = party.come("");
  party.wait(1);
  browser.choose("moveHere", mother);
  assert.ok(company.deals(browser.peer));
});

test("もう一回 waits while the dealer is choosing, says why, and gets what she chose", async () => {
  const [party, mother, chika] = await playing(["ママ", "ちか"]);
  party.winFor(chika);
  mother.attend({ isChoosing: true });
  await chika.wish();
  assert.equal(chika.game.number, 1);
  assert.equal(unmarked(waitOf(chika.peer)), "ママがカードとルールを選んでいます");
  const wishes = { query: "faces=letters&cards=12", evensUp: false, deck: null, terms: [] };
  mother.edit((room) => changes.withWishes(room, wishes));
  mother.attend({ isChoosing: false });
  await party.grantWish();
  assert.deepEqual([chika.setup.cards, chika.tally], ["12", [0, 1]]);
});

test("a phone that sleeps through the end of a game and two more deals still sees that end", async () => {
  const [party, mother, chika] = await playing(["ママ", "ちか", "おば"]);
  mother.takePair();
  chika.sleep();
  party.winFor(mother);
  await mother.wish();
  await mother.wish();
  chika.wake();
  assert.deepEqual([chika.ended, chika.game.number], [[1], 3]);
  assert.deepEqual(
    mother.room.games.map(({ number }) => number),
    [2, 3],
  );
});

test("a guest waits for a maker who is away while the relay restarts", () => {
  const party = new Party();
  const mother = party.come("ママ");
  mother.sleep();
  party.retained = null;
  const guest = party.invite("ちか");
  party.wait(30);
  assert.equal(searchOf(guest.peer), "awaitsMaker");
  mother.wake();
  assert.deepEqual(guest.room, mother.room);
});

test("a newcomer between games is told of, and offered a free seat or an absent person's", async () => {
  const [party, mother, , chika] = await playing(["ママ", "パパ", "ちか"]);
  party.winFor(mother);
  const before = mother.room;
  const aunt = party.come("おば");
  assert.equal(unmarked(newsOf(before, mother.peer)()), "おばが部屋に来ました。");
  aunt.choose("seat", aunt);

  const uncle = party.come("おじ");
  assert.deepEqual([uncle.choicesAbout(uncle), uncle.choicesAbout(chika)], [[], []]);
  chika.sleep();
  uncle.choose("sitInstead", chika);
  await uncle.wish();
  assert.deepEqual(uncle.credited, [null, null, null, "おじ"]);
});

test("a deck that its owner has deleted is dropped everywhere, and sent to nobody", async () => {
  const [party, mother, chika] = await playing(["ママ", "ちか"]);
  const [{ save }, text] = [mother.game, "photos"];
  const deal = { save, deck: labelOfDeck(text), past: [], changed: null };
  mother.edit((room) => changes.withDeal(room, deal), text);
  assert.deepEqual(Object.values(chika.peer.decks), [text]);
  mother.edit((room) => merged(room, { erased: [2] }));
  const aunt = party.come("おば");
  party.wait(3);
  for (const { peer } of [mother, chika, aunt]) assert.deepEqual(peer.decks, {});
});

test("a dealer who is missed is dealt in again only if the others make no game", async () => {
  for (const names of [
    ["ママ", "おば", "ちか"],
    ["ママ", "おば"],
  ]) {
    const [party, mother, aunt] = await playing(names);
    party.winFor(aunt);
    aunt.edit((room) => changes.withDealer(room, aunt.id, true));
    await aunt.deal();
    assert.equal(aunt.game.seats.length, 2);
    assert.equal(aunt.game.seats.includes(mother.id), names.length === 2);
  }
});
