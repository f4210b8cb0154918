import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import fc from "fast-check";
import {
  asKept,
  atGame,
  GUEST,
  MAKER,
  newCall,
  ownSeatIn,
  planOf,
} from "../../../../web/features/call/call.js";
import { Invitation } from "../../../../web/features/call/invitation.js";
import { callIn, linkOf, pictureAt } from "../../../../web/features/call/link.js";
import { deckOfLink, makeDeck, sidesOf } from "../../../../web/household/decks/index.js";
import { keepSeries, withGame } from "../../../../web/household/series.js";
import { readAddress } from "../../../../web/platform/address.js";
import { Engine, facesOf } from "../../../wasm/module.js";
import { freshBrowser, reopenPage, settled } from "../../simulated-browser.js";

globalThis.location = new URL("https://cards.test/play/");
beforeEach(() => freshBrowser());

const opened = (link) => callIn(readAddress(new URL(link)));

function dealt(query, deck) {
  const engine = new Engine();
  engine.start(query, 99, deck && sidesOf(deck));
  return engine;
}

const tableWith = (query, deck, hasBegun = false) => ({
  game: { view: dealt(query, deck).view(), deck },
  kept: { hasBegun },
});

test("the other side gets the same games and the other seat, however the link is pasted", () => {
  const own = newCall("players=human,easy&tries=3,1&faces=letters&cards=8&deal=7", MAKER);
  const link = linkOf(own, null);
  assert.equal(link, `${location}?faces=letters&cards=8&pace=manual&numbers=yes&deal=7#call=2`);
  for (const pasted of [
    link,
    `${link}。`,
    `${link})%20ok`,
    link.toUpperCase(),
    link.replace("call=2", "call＝２"),
  ]) {
    const { call, position } = opened(pasted);
    assert.deepEqual(
      [call.asked, ownSeatIn(call), position],
      [own.asked, GUEST, undefined],
      pasted,
    );
  }
  assert.equal(ownSeatIn(opened(linkOf(opened(link).call, null)).call), MAKER);
});

test("a finished game leads to the next, and a link that is opened again leads back there", () => {
  const call = newCall("cards=4&deal=7", GUEST);
  const engine = dealt(planOf(call).query);
  engine.flip(0);
  assert.equal(engine.conclude(call, {}), null);
  engine.takeBack();
  const faces = facesOf(call.asked.query);
  const byNumber = [0, 1, 2, 3].sort((one, other) =>
    faces[one].at(-1).localeCompare(faces[other].at(-1)),
  );
  for (const card of byNumber) engine.flip(card);
  const played = engine.conclude(call, {});
  assert.equal(played.isRecorded, false);
  keepSeries(withGame(call, played, "first"));

  const again = asKept(newCall("cards=4&deal=7", GUEST));
  assert.equal(planOf(again).number, 2);
  assert.equal(planOf(again).query, planOf(atGame(newCall("cards=4&deal=7", MAKER), 2)).query);
  assert.equal(planOf(atGame(again, 1)).query, call.asked.query);
  assert.equal(planOf(asKept(newCall("cards=4&deal=7", MAKER))).number, 1);
});

test("a link to catch up from gives the sender's picture, and no cut of it gives anything", () => {
  const own = atGame(newCall("cards=12&deal=7", GUEST), 3);
  const engine = dealt(planOf(own).query);
  for (const card of [0, 5, 5, 7]) engine.flip(card);
  const link = linkOf(own, null, { game: 3, moves: engine.callMoves() });
  const { call, position } = opened(link);
  assert.equal(pictureAt(call, position), engine.callPicture());
  assert.equal(pictureAt(call, { ...position, game: 2 }), undefined);
  for (let length = link.indexOf("?"); length < link.length; length++) {
    assert.equal(opened(link.slice(0, length)), undefined);
  }
});

test("any address is a call that can be dealt, or none", () => {
  const field = (...likely) =>
    fc.oneof(fc.constantFrom(...likely), fc.string(), fc.double().map(String));
  const fields = fc.record(
    { call: field("1", "2"), game: field("0", "1", "9999", "10000"), moves: field("1") },
    { requiredKeys: [] },
  );
  const isDealt = (query, fragment) => {
    const link = opened(`${location}?${query}#${new URLSearchParams(fragment)}`);
    if (!link) return true;
    if (link.position) assert.equal(pictureAt(link.call, link.position), undefined);
    return "setup" in Engine.check(planOf(link.call).query);
  };
  const queries = field("deal=1", "cards=4", "daily=2026-12-25", "deal=2&time=30&faceup=yes");
  fc.assert(fc.property(queries, fields, isDealt), { seed: 1, numRuns: 2000 });
});

test("an invitation keeps its link until other cards are on the table, and once sent even then", async () => {
  const first = await Invitation.at(tableWith("mode=time-attack"));
  assert.match(first.link, /\?faces=letters&cards=24&pace=manual&numbers=yes&deal=\d+#call=2$/);
  await first.choose("cards", "8");
  await settled();
  await reopenPage();
  assert.equal((await Invitation.at(tableWith("mode=time-attack"))).link, first.link);

  const second = await Invitation.at(tableWith("cards=12"));
  assert.match(second.link, /\?cards=12&/);
  second.markSent();
  const third = await Invitation.at(tableWith(""));
  assert.equal(third.link, second.link);
  await third.choose("faces", "letters");
  assert.equal(third.isSent, false);
});

test("a deal that was asked for by number is kept, unless its cards have been seen", async () => {
  assert.match((await Invitation.at(tableWith("deal=7"))).link, /deal=7#/);
  assert.doesNotMatch((await Invitation.at(tableWith("deal=7", undefined, true))).link, /deal=7#/);
});

test("a deck goes in the link, and pictures stand in for one that cannot", async () => {
  const rows = [
    ["犬", "dog"],
    ["猫", "cat"],
    ["牛", "cow"],
  ];
  const deck = makeDeck("どうぶつ", rows);
  const { link, sizes } = await Invitation.at(tableWith(`deck=${deck.id}&faceup=yes`, deck));
  const received = await deckOfLink(readAddress(new URL(link)).fragment.get("deck"));
  assert.equal(Engine.check(opened(link).call.asked.query).setup.deck, received.deck.id);
  assert.deepEqual(sizes, ["4", "6"]);

  const photo = { photo: "data:image/jpeg;base64,AAAA" };
  const album = makeDeck("しゃしん", [...rows, [photo, "me"]]);
  const other = await Invitation.at(tableWith(`deck=${album.id}`, album));
  assert.equal(other.unfitting, album);
  assert.match(other.link, /\?faces=pictures&cards=8&[^#]*#call=2$/);
});

test("the first version's link comes to the same picture", () => {
  const [link, picture] = readFileSync("tests/fixtures/call-v1.txt", "utf8").split("\n");
  const { call, position } = opened(link);
  assert.equal(pictureAt(call, position), picture);
});
