// What a device keeps of its rooms.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { keptDecks } from "../../../../web/features/room/cards.js";
import { nextGameOf } from "../../../../web/features/room/dealing.js";
import { idAt, nameIn, withIntroduction } from "../../../../web/features/room/people.js";
import { newRoom } from "../../../../web/features/room/protocol/changes.js";
import { merged } from "../../../../web/features/room/protocol/merge.js";
import { gameOf } from "../../../../web/features/room/protocol/trail.js";
import { eraseDeck, mergePeople, removePerson } from "../../../../web/household/erasure.js";
import { expire } from "../../../../web/household/expiry.js";
import { addPerson, everyone, personCalled } from "../../../../web/household/people.js";
import { keptRooms } from "../../../../web/household/rooms/index.js";
import { loadTopics } from "../../../../web/words/language.js";
import { Engine } from "../../../wasm/module.js";
import {
  allStoredText,
  browser,
  DAY_MS,
  freshBrowser,
  reopenPage,
} from "../../simulated-browser.js";

await loadTopics();

/** In the second game of a room with the maker's deck, in which はな has three tries and one win. */
const OLD = JSON.parse(readFileSync("tests/fixtures/rooms-stored-v1.json"));

async function migrated({ keys, decks }) {
  await freshBrowser(keys, { "shinkei-suijaku:room": { decks: Object.fromEntries(decks) } });
  await reopenPage();
  return keptRooms.all()[0];
}

test("a room of version 1 keeps its game, cards, help and wins, and no guest becomes a person", async () => {
  const guest = await migrated(OLD.guest);
  assert.deepEqual(
    everyone().map(({ name }) => name),
    ["はな"],
  );
  assert.deepEqual(guest.own, [{ id: guest.room.people[1].id, person: personCalled("はな").id }]);
  const maker = await migrated(OLD.maker);
  assert.deepEqual(
    everyone().map(({ name }) => name),
    [""],
  );
  assert.deepEqual(await keptDecks(maker.secret), OLD.maker.decks[0][1]);

  for (const { room, shown } of [maker, guest]) {
    assert.equal(gameOf(room, shown).picks, "12");
    const { series, plan } = nextGameOf(room);
    assert.deepEqual(Engine.wins(series).bySeat, [0, 1]);
    assert.deepEqual(Engine.check(plan.query).setup.tries, ["1", "3"]);
  }
  assert.deepEqual(merged(guest.room, maker.room), maker.room);
});

test("a room goes with a person who is removed, and follows one who is merged", async () => {
  const { secret, own } = await migrated(OLD.guest);
  const heir = addPerson({ name: "はなこ" }).id;
  await mergePeople(own[0].person, heir);
  assert.equal(keptRooms.get(secret).own[0].person, heir);
  await removePerson(heir);
  assert.doesNotMatch(await allStoredText(), /はな/);
});

test("a room outlives a deleted deck, of which it keeps no word", async () => {
  const { secret, lent } = await migrated(OLD.maker);
  assert.match(await allStoredText(), /fox/);
  await eraseDeck(lent[0].lineage);
  assert.doesNotMatch(await allStoredText(), new RegExp(`fox|cat、dog|${lent[0].lineage}`));
  assert.deepEqual(keptRooms.get(secret).room.erased, [1, 2]);
});

test("a room and its cards are forgotten after a month", async () => {
  const { secret, at } = await migrated(OLD.guest);
  const isKeptAfter = async (days) => {
    for (const day of [days, days + 1]) {
      browser.now = at + day * DAY_MS;
      await expire();
    }
    return (await allStoredText()).includes(secret);
  };
  assert.deepEqual([await isKeptAfter(28), await isKeptAfter(31)], [true, false]);
});

test("people come in with an animal that nobody has, and those with no name are called by it", async () => {
  await freshBrowser();
  const device = "a".repeat(12);
  const own = [{}, { name: "はな", animal: "cat" }, { name: "はな", animal: "pig" }]
    .map((who) => addPerson(who).id)
    .map((person) => ({ id: idAt(device, person), person }));
  const room = own.reduce((now, one) => withIntroduction(now, device, one), newRoom(own[0].id));
  assert.deepEqual(
    room.people.map(({ animal }) => animal),
    ["dog", "cat", "pig"],
  );
  assert.deepEqual(
    own.map(({ id }) => nameIn(room, id)),
    ["いぬ", "はな", "はな 2"],
  );
  assert.equal(withIntroduction(room, device, own[1]), room);
});
