// The ways into a room: making one, a link, and coming back.
import "./room.css";
import { html } from "lit-html";
import { chosenRelay, hostOf } from "../../platform/relay-address.js";
import { newSecret, randomHex } from "../../platform/sealing.js";
import { button, entry, note } from "../../ui/controls.js";
import { showNotice } from "../../ui/notice.js";
import { relayChoice } from "../../ui/relay-choice.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { dressSeats } from "../characters/index.js";
import { rulesOf } from "./dealing.js";
import { greet } from "./greeting.js";
import { RoomHost } from "./host.js";
import { invitationIn } from "./link.js";
import { isRoom } from "./protocol/messages.js";
import { newRoom } from "./protocol/room.js";
import { forgetOldRooms, lastRoom, lastWho, namesIn, readDecks, readKept } from "./storage.js";
import { Visit } from "./visit.js";
import { askWho } from "./who.js";

/** @import { Activity, Table } from "../../table/index.js" */
/** @import { Invitation } from "./link.js" */

const DEVICE_BYTES = 6;

/** @type {RoomHost | undefined} */
let current;
/** One whose screen was closed unanswered. @type {Invitation | undefined} */
export let unanswered;

/** @param {Activity | undefined} activity */
export const hostOfGame = (activity) =>
  activity === current?.follower.activity ? current : undefined;

dressSeats("room", (activity) => hostOfGame(activity)?.dresses() ?? []);

/**
 * @param {Table} table
 * @param {Visit["kept"]} kept
 */
async function enter(table, kept) {
  const decks = kept.room?.games.some(({ deck }) => deck) ? await readDecks(kept.secret) : {};
  unanswered = undefined;
  current?.visit.close();
  const host = new RoomHost(table, new Visit(kept, decks));
  current = host;
  await host.follower.begin();
  if (host.visit.isOpen && !host.follower.shown) host.openLobby();
  forgetOldRooms();
  return host;
}

/**
 * @param {Table} table
 * @param {Invitation} invitation
 */
export function join(table, invitation) {
  const { secret, relay } = invitation;
  const kept = readKept(secret);
  if (kept) return enter(table, { ...kept, room: isRoom(kept.room) ? kept.room : null });
  unanswered = invitation;
  askWho({
    title: () => words.room.invited,
    button: () => words.room.join,
    from: lastWho.get(),
    closed: () => table.refresh(),
    footnote: () => note(words.relay.through(hostOf(relay))),
    async answered(who) {
      lastWho.set(who);
      const host = await enter(table, {
        secret,
        relay,
        device: randomHex(DEVICE_BYTES),
        who,
        room: null,
        shown: null,
      });
      greet(table, host);
    },
  });
}

/**
 * A new room plays with the cards that are on the table, and shows them before anyone starts.
 * @param {Table} table
 */
export function make(table) {
  const relay = chosenRelay();
  if (!relay) {
    const content = () => [html`<p>${words.room.needsRelay}</p>`, relayChoice(() => make(table))];
    return void openScreen({ kind: "room", mark: "room", title: () => words.room.title, content });
  }
  const { view, deck, activity } = table.game;
  const isShareable = view.scores.length > 1 && !deck?.isPart;
  const onTable = rulesOf(isShareable ? { query: view.setup.query, deck } : { query: "" }, []);
  const rules = hostOfGame(activity)?.visit.kept.rules ?? onTable;
  const device = randomHex(DEVICE_BYTES);
  const who = lastWho.get();
  return enter(table, {
    secret: newSecret(),
    relay,
    device,
    who,
    room: newRoom(device),
    shown: null,
    rules,
  });
}

/**
 * People may still be waiting in the last room, so a new one does not replace it unasked.
 * @param {Table} table
 */
export function returnOrMake(table) {
  const last = lastRoom();
  if (!last || last.left) return make(table);
  openScreen({
    kind: "room",
    title: () => words.room.title,
    content: () =>
      entry(words.room.comeBack, namesIn(last).join(words.comma), () => join(table, last)),
    actions: () => button(words.room.makeAnother, () => make(table)),
  });
}

/**
 * @param {Table} table
 * @param {URLSearchParams} fragment
 */
export function followLink(table, fragment) {
  if (!fragment.get("room") && !fragment.has("relay")) return make(table);
  const invitation = invitationIn(fragment);
  if (typeof invitation === "string") return showNotice(() => words.room.badLinks[invitation]);
  return join(table, invitation);
}
