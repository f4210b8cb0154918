// The ways into a room: making one, a link, and coming back.
import "./room.css";
import { deckOf } from "../../household/decks/index.js";
import { keptRooms } from "../../household/rooms/index.js";
import { whoPlays } from "../../household/who/index.js";
import { newSecret, randomHex } from "../../platform/sealing.js";
import { showNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import { keptDecks, named } from "./cards.js";
import { RoomHost } from "./host.js";
import { invitationIn } from "./link.js";
import { idAt } from "./people.js";
import { newRoom } from "./protocol/changes.js";
import { Visit } from "./visit.js";
import { greet, welcome } from "./welcome.js";

/** @import { Table } from "../../table/index.js" */
/** @import { Invitation } from "./link.js" */
/** @import { Kept, Rules } from "./protocol/protocol.js" */

const DEVICE_BYTES = 6;

/** The room that this tab was in last. @type {RoomHost | undefined} */
export let current;
/** One whose screen was closed unanswered. @type {Invitation | undefined} */
export let unanswered;

/**
 * @param {Invitation} invitation
 * @param {string} person
 * @returns {Kept}
 */
function firstVisit({ secret, relay }, person) {
  const device = randomHex(DEVICE_BYTES);
  const own = [{ id: idAt(device, person), person }];
  return {
    secret,
    relay,
    device,
    at: 0,
    tab: "",
    own,
    room: null,
    shown: null,
    lent: [],
    left: [],
  };
}

/**
 * @param {Table} table
 * @param {Kept} kept
 */
async function enter(table, kept) {
  const decks = kept.room?.games.some(({ deck }) => deck) ? await keptDecks(kept.secret) : {};
  unanswered = undefined;
  current?.visit.close();
  const host = new RoomHost(table, new Visit(keptRooms.get(kept.secret) ?? kept, decks));
  current = host;
  await host.follower.begin();
  if (host.visit.isOpen && !host.follower.shown) {
    table.forgetLink();
    host.openLobby();
  }
  return host;
}

/**
 * @param {Table} table
 * @param {Invitation} invitation
 */
export function join(table, invitation) {
  const kept = keptRooms.get(invitation.secret);
  if (kept) return enter(table, kept);
  unanswered = invitation;
  welcome(
    invitation.relay,
    async (person) => greet(table, await enter(table, firstVisit(invitation, person))),
    () => table.refresh(),
  );
}

/**
 * The cards and rules that are on the table. Someone's help waits for them, and nobody's is left behind.
 * @param {Table} table
 * @param {string} device
 * @returns {Promise<Partial<Rules>>}
 */
async function rulesOnTable({ game }, device) {
  const { query, tries, again } = game.view.setup;
  const deck = game.deck?.isPart ? await deckOf(game.deck.lineage) : game.deck;
  if (game.seats.length === 1 || deck === null) return {};
  const terms = game.seats.flatMap(({ person }, seat) =>
    person ? { id: idAt(device, person), tries: tries[seat], again: again[seat] } : [],
  );
  return { query, evensUp: game.series?.asked.evensUp === true, deck: named(deck), terms };
}

/**
 * A new room leaves the game on the table until it has its own.
 * @param {Table} table
 * @param {string} relay
 */
export async function make(table, relay) {
  const person = await whoPlays();
  if (!person) return;
  const kept = firstVisit({ secret: newSecret(), relay }, person);
  const room = newRoom(kept.own[0].id, await rulesOnTable(table, kept.device));
  await enter(table, { ...kept, room });
}

/**
 * @param {Table} table
 * @param {URLSearchParams} fragment
 */
export async function followLink(table, fragment) {
  const invitation = invitationIn(fragment);
  if (typeof invitation === "string") return showNotice(() => words.room.badLinks[invitation]);
  await join(table, invitation);
}
