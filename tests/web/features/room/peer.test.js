import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { provideEngine } from "../../../../web/engine/index.js";
import * as changes from "../../../../web/features/room/protocol/changes.js";
import { labelOfDeck } from "../../../../web/features/room/protocol/download.js";
import { merged } from "../../../../web/features/room/protocol/merge.js";
import { readMessage, VERSION } from "../../../../web/features/room/protocol/messages.js";
import { isAway, newPeer, searchOf, step } from "../../../../web/features/room/protocol/peer.js";
import { refereeWith } from "../../../../web/features/room/protocol/referee.js";
import * as rooms from "../../../../web/features/room/protocol/room.js";
import { nextSeries } from "../../../../web/features/room/protocol/series.js";
import { Engine, started } from "../../../wasm/module.js";

provideEngine(Engine);

const [A, B, C, D, E] = [..."abcde"].map((digit) => digit.repeat(12));
const judge = refereeWith(new Engine());
const at = (device) => ({ id: `${device}0`, device, name: "はな", animal: "", strength: "" });

const arrived = (room, ...devices) =>
  devices.reduce((now, device) => changes.withArrival(now, at(device)), room);
const lobby = arrived(changes.newRoom(`${A}0`), A, B);
const save = started("faces=letters&cards=8").save();
const past = [{ query: "", seats: [`${A}0`, `${B}0`], winners: [1], times: 2 }];
const dealt = changes.withDeal(lobby, { save, deck: null, past, changed: null });
const picked = (room, seat, ...cards) =>
  cards.reduce(
    (now, card) =>
      changes.withMove(now, now.games.at(-1), seat, now.games.at(-1).picks + seat + card),
    room,
  );
const withGame = (fields) => ({ ...dealt, games: [{ ...dealt.games[0], ...fields }] });

const message = (from, body) => ({ type: "message", data: { version: VERSION, from, ...body } });
const copy = (room) => message(B, { type: "room", room });
const beat = (from, more) =>
  message(from, { type: "beat", digest: "", isAway: false, isChoosing: false, ...more });
const TICK = { type: "tick" };
const after = (peer, ...inputs) =>
  inputs.reduce((now, input) => step(now, input, judge).peer, peer);
const online = (device, room, decks) => after(newPeer(device, room, decks), { type: "online" });

test("the engine refuses a pick out of turn, an illegal one and a game that is no game", () => {
  const peer = online(C, dealt);
  for (const room of [
    picked(dealt, 1, 0),
    picked(dealt, 0, 3, 3),
    picked(dealt, 0, 8),
    withGame({ save: "shinkei-suijaku 1 damaged", term: 1 }),
    withGame({ seats: [null, null, null], term: 1 }),
  ]) {
    assert.deepEqual(step(peer, copy({ ...room, wanted: 9 }), judge), { peer, letters: [] });
  }
  assert.equal(after(peer, copy(picked(dealt, 0, 3))).room.games[0].picks, "03");
});

test("a newer message or save changes nothing but the advice to reload", () => {
  const peer = online(C, dealt);
  const newerSave = copy(withGame({ save: "shinkei-suijaku 99 anything", term: 1 }));
  for (const input of [message(B, { version: VERSION + 1, type: "new" }), newerSave]) {
    assert.deepEqual(after(peer, input), { ...peer, isOutdated: true });
  }
});

test("an old copy changes nothing, and the relay's is put right", () => {
  const latest = picked(dealt, 0, 3);
  const peer = after(online(A, latest), copy(lobby));
  assert.deepEqual(peer.room, latest);
  const states = (now) => step(now, TICK, judge).letters.filter(({ to }) => to === "state");
  assert.deepEqual(states(peer)[0].message.room, latest);
  assert.deepEqual(states(after(peer, copy(latest))), []);
});

test("of two guests who arrive for the last seat, one has it everywhere", () => {
  const three = arrived(lobby, C);
  const maker = after(online(A, three), copy(arrived(three, E)), copy(arrived(three, D)));
  assert.deepEqual(rooms.seatsOf(maker.room).at(-1), { guest: `${D}0` });
  assert.deepEqual(after(online(D, arrived(three, D)), copy(maker.room)).room, maker.room);
});

test("a seat's new device outranks the old one, however far that has played on offline", () => {
  const old = picked(dealt, 0, 1, 2);
  const taken = picked(changes.withPeopleMoved(dealt, [`${A}0`], A, C), 0, 5);
  assert.equal(merged(old, taken).games[0].picks, "05");
  assert.deepEqual(merged(taken, old), merged(old, taken));
});

test("someone is away once hidden or silent, and a room that nobody sends has in the end expired", () => {
  const peer = after(online(A, lobby), beat(B), TICK, TICK, TICK);
  assert.equal(isAway(peer, B), false);
  assert.equal(isAway(after(peer, TICK), B), true);
  assert.equal(isAway(after(peer, beat(B, { isAway: true })), B), true);
  const guest = after(online(C, null), TICK, TICK);
  assert.equal(searchOf(guest), "seeking");
  assert.equal(searchOf(after(guest, ...Array(60).fill(TICK))), "expired");
});

test("a deck comes from another guest when the maker does not answer", () => {
  const text = "🃏".repeat(20_001).slice(1);
  const deck = labelOfDeck(text);
  const holder = online(B, withGame({ deck }), { [deck.digest]: text });
  const lacking = after(online(C, withGame({ deck })), beat(A), beat(B), TICK);
  let { peer, letters } = step(lacking, TICK, judge);
  const sent = ({ message }) => ({ type: "message", data: JSON.parse(JSON.stringify(message)) });
  for (let part = 0; part < deck.parts; part++) {
    const [answer] = step(holder, sent(letters.find(({ to }) => to === B)), judge).letters;
    ({ peer, letters } = step(peer, sent(answer), judge));
  }
  assert.deepEqual(peer.decks, holder.decks);
});

/** The value with one thing in it, however deep, replaced. */
function altered(value, [choice, ...deeper], replacement) {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  if (choice === undefined || keys.length === 0) return replacement;
  const key = keys[choice % keys.length];
  return Object.assign(structuredClone(value), { [key]: altered(value[key], deeper, replacement) });
}

test("no message, however mangled, throws or leaves a room that the others would refuse", () => {
  const inputs = fc.constantFrom(
    ...Array(4).fill(copy(picked(withGame({ deck: labelOfDeck("deck") }), 0, 1, 2))),
    beat(B),
    message(B, { type: "ask", deck: "constructor", part: 0 }),
    message(B, { type: "part", deck: "", part: 0, text: "" }),
    message(B, { type: "reaction", person: "", reaction: 0 }),
  );
  const spare = new Engine();
  const paths = fc.array(fc.nat(11), { maxLength: 6 });
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(), fc.constantFrom("__proto__", A));
  const holds = ({ data }, path, value) => {
    const { room } = after(
      online(A, dealt),
      { type: "message", data: altered(data, path, value) },
      TICK,
    );
    assert.equal(readMessage(copy(room).data).type, "room");
    assert.ok(room.games.every((game) => !judge(game)));
    assert.equal(Engine.wins(nextSeries(room, spare)).error, undefined);
  };
  fc.assert(fc.property(inputs, paths, values, holds), { seed: 20, numRuns: 3000 });
});

test("a room of version 1 opens, and its computers pick as they did", () => {
  const fixture = new URL("../../../fixtures/room-v1.json", import.meta.url);
  const { room } = after(online(C, null), {
    type: "message",
    data: JSON.parse(readFileSync(fixture)),
  });
  assert.deepEqual(rooms.seatsOf(room), [{ guest: `${A}0` }, { computer: "master" }]);
  const engine = new Engine();
  const scores = room.games.map((game) => {
    assert.deepEqual(engine.replayLog(game.save, game.seats, game.picks), {});
    engine.fastForward();
    return engine.view().scores;
  });
  assert.deepEqual(
    scores,
    [
      [1, 3, 6, 2],
      [2, 10],
    ],
    "If computers now pick otherwise, raise the messages' VERSION.",
  );
});

test("a player who leaves frees the next game's seat, and has it again on coming back", () => {
  const left = changes.withPeopleMoved(dealt, [`${B}0`], B, "");
  assert.deepEqual(rooms.seatsOf(left), [{ guest: `${A}0` }]);
  const back = changes.withPeopleMoved(left, [`${B}0`], "", B);
  assert.deepEqual(rooms.seatsOf(arrived(back, C)), rooms.seatsOf(dealt));
});
