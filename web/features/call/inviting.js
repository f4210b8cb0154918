// The maker's screens: the ways to play apart, and the invitation to a video call.
import { html, nothing } from "lit-html";
import { titleOf } from "../../household/decks/index.js";
import { entry, note } from "../../ui/controls.js";
import { relayChoice } from "../../ui/relay-choice.js";
import { openScreen, say } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { isolated } from "../../words/phrases.js";
import { cardsButton } from "../decks/index.js";
import { roomWays } from "../room/index.js";
import { callOn, goOnWith } from "./call.js";
import { Invitation } from "./invitation.js";
import { linkField, startButton, stepList } from "./parts.js";

/** @import { Table } from "../../table/index.js" */

/** @param {() => unknown} chosen */
const ownersFold = (chosen) =>
  html`<details class="call-owner"><summary>${words.relay.forOwner}</summary>${note(words.call.aboutRelay)}${relayChoice(chosen)}</details>`;

/**
 * @param {Table} table
 * @param {Invitation} invitation
 * @param {Invitation["choose"]} choose
 */
function cardFields(table, { setup, deck, unfitting, sizes }, choose) {
  /** @param {{ target: HTMLSelectElement }} event */
  const resize = ({ target }) => choose("cards", target.value);
  const options = sizes.map(
    (size) =>
      html`<option value=${size} .selected=${size === setup.cards}>${words.setup.cardCount(size)}</option>`,
  );
  return [
    html`<div class="call-cards">${cardsButton(table, setup.faces, deck, choose)}<select aria-label=${words.setup.size} @change=${resize}>${options}</select></div>`,
    unfitting ? note(words.call.unfitting(isolated(titleOf(unfitting)))) : nothing,
  ];
}

/** @param {Table} table */
export async function openInvitation(table) {
  const invitation = await Invitation.at(table);
  const isOnlyWay = roomWays(table).length === 0;

  /** @type {Invitation["choose"]} */
  async function choose(...choice) {
    const wasSent = invitation.isSent;
    if (!(await invitation.choose(...choice))) say(words.setup.unplayable);
    else say(wasSent && !invitation.isSent && words.call.sendAgain);
    return true;
  }

  function content() {
    const { steps, message } = words.call;
    const link = linkField(invitation.link, message, () => invitation.markSent());
    return [
      cardFields(table, invitation, choose),
      stepList([steps.send, link], steps.start, steps.play),
      isOnlyWay ? ownersFold(showWays) : nothing,
    ];
  }

  function showWays() {
    screen.close();
    openWays(table);
  }

  const screen = openScreen({
    kind: "call",
    mark: "call",
    title: () => words.call.title,
    content,
    actions: () => startButton(words.call.start, () => goOnWith(table, invitation.call)),
  });
}

/** With no relay there is only one, and nothing to ask. @param {Table} table */
export function openWays(table) {
  if (roomWays(table).length === 0 && !callOn(table)) return openInvitation(table);
  function content() {
    const { call } = words;
    const ways = [
      ...(callOn(table) ? [{ ...call.ways.same, take: () => table.open("call") }] : []),
      ...roomWays(table),
      { ...call.ways[callOn(table) ? "another" : "video"], take: () => openInvitation(table) },
    ];
    return [
      ways.map(({ title, detail, take }) => entry(title, detail, take)),
      ownersFold(() => screen.redraw()),
    ];
  }
  const screen = openScreen({ kind: "call", title: () => words.room.title, content });
}
