// Where a call's links lead, and where the one to catch up from is found.
import { html, nothing } from "lit-html";
import { unfinishedOfSeries } from "../../household/saved-games.js";
import { button, note } from "../../ui/controls.js";
import { showNotice } from "../../ui/notice.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { asKept, catchUp, GUEST, goOnWith, MAKER, newCall, numberOn, ownSeatIn } from "./call.js";
import { callIn, linkOf, pictureAt } from "./link.js";
import { linkField, pictureView, startButton, stepList } from "./parts.js";

/** @import { Table } from "../../table/index.js" */
/** @import { Call } from "./call.js" */

const sayDamaged = () => showNotice(() => words.call.damaged);

/** @param {string} label @param {string} picture */
const captioned = (label, picture) =>
  html`<p class="call-compared">${label}${pictureView(picture)}</p>`;

/** @param {Call} call */
const makersSideOf = ({ asked }) => asKept(/** @type {Call} */ (newCall(asked.query, MAKER)));

/** A sender who has played here, and taps her own invitation, goes back to her own seat. @param {Call} call */
function sideHereOf(call) {
  const [own, makers] = [asKept(call), makersSideOf(call)];
  return own === call && (makers.games.length > 0 || unfinishedOfSeries(makers.id)) ? makers : own;
}

/** @param {Table} table @param {Call} call It is on the table. */
function welcome(table, call) {
  // A chat app may open the sender's own link in a browser that has never seen it.
  const asMaker = () => goOnWith(table, makersSideOf(call));
  const screen = openScreen({
    kind: "call",
    title: () => words.call.title,
    content() {
      const { steps, invited, senderBegins, sentIt } = words.call;
      return [
        html`<p>${invited}</p>`,
        stepList(steps.play, steps.compare),
        ownSeatIn(call) === GUEST ? note(senderBegins, button(sentIt, asMaker)) : nothing,
      ];
    },
    actions: () =>
      startButton(table.kept.hasBegun ? words.call.goOn : words.call.start, () => screen.close()),
  });
}

/**
 * It asks, since an old link is often tapped again only to get back to the game.
 * @param {Table} table
 * @param {Call} call It is on the table.
 * @param {import("./link.js").Position} position
 */
function offerToCatchUp(table, call, position) {
  const theirs = pictureAt(call, position, table.game.sides);
  if (!theirs) return sayDamaged();
  const screen = openScreen({
    kind: "call",
    title: () => words.call.catchUp.title,
    content() {
      const { question, inLink, here } = words.call.catchUp;
      return [
        html`<p>${question}</p>`,
        html`<div class="call-pair">${captioned(here, table.engine.callPicture())}${captioned(inLink, theirs)}</div>`,
      ];
    },
    actions: () => [
      startButton(words.call.catchUp.yes, () => {
        screen.close();
        catchUp(table, asKept(call), position);
      }),
      button(words.call.catchUp.no, () => screen.close()),
    ],
  });
}

/**
 * @param {Table} table
 * @param {import("../../platform/address.js").Address} address
 */
export async function followLink(table, address) {
  // The table has said what is wrong with its deck.
  if (address.fragment.has("deck") && !table.game.deck) return;
  const link = callIn(address);
  if (!link) return sayDamaged();
  const call = sideHereOf(link.call);
  if (!(await goOnWith(table, call))) return;
  if (link.position) offerToCatchUp(table, call, link.position);
  else welcome(table, call);
}

/** @param {Table} table @param {Call} call It is on the table. */
export function openOutOfStep(table, call) {
  const { engine, game } = table;
  const link = linkOf(call, game.payload, { game: numberOn(table), moves: engine.callMoves() });
  const screen = openScreen({
    kind: "call",
    mark: "call",
    title: () => words.call.outOfStep.title,
    content() {
      const { compare, takeBack, send, message } = words.call.outOfStep;
      return [
        captioned(words.call.catchUp.here, engine.callPicture()),
        stepList(compare, takeBack, [send, linkField(link, message)]),
      ];
    },
    actions: () => startButton(words.call.goOn, () => screen.close()),
  });
}
