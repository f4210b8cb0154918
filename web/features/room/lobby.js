// The room's screen: its link, who is there and, for the maker, what to play.

import { html, nothing } from "lit-html";
import { isOnlyHere } from "../../platform/address.js";
import { hostOf } from "../../platform/relay-address.js";
import { button, entry, note } from "../../ui/controls.js";
import { confirmThen } from "../../ui/lists.js";
import { qrView } from "../../ui/qr.js";
import { relayChoice } from "../../ui/relay-choice.js";
import { openScreen, redrawScreen } from "../../ui/screens.js";
import { share } from "../../ui/share.js";
import { language, words } from "../../words/language.js";
import { setupDetails } from "../../words/setup-phrases.js";
import { chooseGame } from "../setup/index.js";
import { dealNext, deckFor, rulesOf, setupFor } from "./dealing.js";
import { linkOf } from "./link.js";
import { nameIn } from "./people.js";
import { hasExpired } from "./protocol/peer.js";
import { hasMakerLeft, isIn, nextNumber, personIn } from "./protocol/room.js";
import { roster } from "./roster.js";
import { departureOf, obstacleOf, situationOf } from "./situation.js";

/** @import { Table } from "../../table/index.js" */
/** @import { Follower } from "./follower.js" */
/** @import { Room } from "./protocol/protocol.js" */
/** @import { Visit } from "./visit.js" */

/** @param {Visit} visit */
function invitation({ kept }) {
  const say = words.room;
  const url = linkOf(kept, language);
  /** @param {{ target: HTMLInputElement }} event */
  const select = ({ target }) => target.select();
  return html`<div class="invitation">${qrView(url, say.qr)}<div>${button(say.send, () => share({ text: say.message, url }), "primary")}<input type="text" readonly data-room-link aria-label=${say.link} .value=${url} @focus=${select}></div></div>${isOnlyHere() ? note(say.onlyHere) : nothing}`;
}

/**
 * @param {Table} table
 * @param {Visit} visit
 * @param {Room} room
 */
function gameChoice(table, visit, room) {
  const { rules } = visit.kept;
  if (!rules) return nothing;
  const { seats } = room.plan;
  const setup = setupFor(rules, seats);
  const choose = async () =>
    chooseGame(table, {
      title: () => words.room.game,
      button: () => words.room.done,
      from: {
        query: setup.query,
        names: seats.map((seat) => nameIn(room, personIn(seat))),
        deck: await deckFor(rules),
      },
      fixedSeats: true,
      chosen(choice) {
        visit.keep({ rules: rulesOf(choice, seats) });
        redrawScreen();
      },
    });
  return entry(
    words.room.game,
    [rules.deck?.title, setupDetails(setup)].filter(Boolean).join(words.dot),
    choose,
  );
}

/**
 * @param {Table} table
 * @param {Visit} visit
 * @param {Follower} follower
 */
export function openLobby(table, visit, follower) {
  /** @param {() => unknown} next Takes the table. */
  const leaveFor = (next) => () => {
    const { room, device } = visit;
    function go() {
      visit.leave();
      return next();
    }
    const hasCompany = room?.people.some((other) => other.device !== device && isIn(room, other));
    return hasCompany ? confirmThen(words.room.sureToLeave, words.room.leave, go) : go();
  };
  const leave = leaveFor(() => table.deal({ query: "" }));
  const makeAnother = leaveFor(() => table.open("room", { isNew: true }));

  async function start() {
    if (visit.room) follower.wished = nextNumber(visit.room);
    const trouble = await dealNext(visit);
    if (trouble) screen.say(trouble());
  }

  function content() {
    const { room, isMaker, kept } = visit;
    const say = words.room;
    const situation = follower.game
      ? obstacleOf(visit) || departureOf(visit, follower)
      : situationOf(visit, follower, table.game.view);
    const isAlone =
      isMaker && room?.people.every(({ device }) => [visit.device, ""].includes(device));
    const isInviting = isMaker && room?.games.length === 0;
    const isMember = room && !visit.isRemoved;
    return [
      html`<p class="situation" role="status">${situation}</p>`,
      isInviting ? invitation(visit) : nothing,
      isMember ? roster(visit, room) : nothing,
      isMember && room.games.length > 0 ? invitation(visit) : nothing,
      room && isMaker ? gameChoice(table, visit, room) : nothing,
      visit.isSaving ? nothing : note(say.notSaving),
      html`<details><summary>${say.more}</summary><div class="room-more">${note(words.relay.through(hostOf(kept.relay)))}${isAlone ? relayChoice(makeAnother) : nothing}<div class="room-buttons">${button(say.makeAnother, makeAnother)}${button(say.leave, leave)}</div></div></details>`,
    ];
  }

  function actions() {
    const { peer, room } = visit;
    const say = words.room;
    if (peer.isOutdated) return button(say.reload, () => location.reload(), "primary");
    if (hasExpired(peer) || (room && hasMakerLeft(room)))
      return button(say.makeAnother, makeAnother, "primary");
    if (!room || !visit.isMaker) return nothing;
    return html`<button type="button" class=${room.games.length > 0 ? nothing : "primary"} data-room-start @click=${start}>${room.games.length > 0 ? say.restart : say.start}</button>`;
  }

  const screen = openScreen({
    kind: "room",
    staysOpen: true,
    title: () => words.room.title,
    content,
    actions,
    closed: () => visit.removeEventListener("change", screen.redraw),
  });
  visit.addEventListener("change", screen.redraw);
  return screen;
}
