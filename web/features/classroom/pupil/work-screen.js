// One pupil's work: the wait for a lesson to start, the mark, and the handing in.
import { html, nothing } from "lit-html";
import { Engine } from "../../../engine/index.js";
import { sidesOf } from "../../../household/decks/index.js";
import { linkTo } from "../../../platform/address.js";
import { button, note } from "../../../ui/controls.js";
import { figures } from "../../../ui/figures.js";
import { confirmThen } from "../../../ui/lists.js";
import { qrFigure } from "../../../ui/qr.js";
import { relayTrouble } from "../../../ui/relay-choice.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { toCode } from "../code.js";
import { LIMITS } from "../limits.js";
import { linkField } from "../links.js";
import { bestOf, paperOf } from "../marking.js";
import { attend, courierOf, dismissCouriers, sendWork } from "./couriers.js";
import { atDesk, envelopeOf, isWorkStored, putAway, removeWork, workOf } from "./homework.js";
import { play } from "./play.js";
import { isDue } from "./seat.js";

/** @import { Deck } from "../../../household/decks/index.js" */
/** @import { Work } from "./homework.js" */

/**
 * The last mark, and a link that holds what the teacher's table shows: the first attempt and the best.
 * @param {Work} work
 * @param {Deck} deck
 */
function resultOf(work, deck) {
  const paper = paperOf(Engine, work.terms, sidesOf(deck));
  const marks = work.attempts.flatMap((moves) => paper?.mark(moves) ?? []);
  if (marks.length === 0) return undefined;
  const best = bestOf(marks);
  const shown = work.attempts.filter(([number]) => number === 1 || number === best.number);
  const link = linkTo("", { handin: toCode(envelopeOf(work, shown)) });
  return { last: marks[marks.length - 1], best, link };
}

/** Whether the teacher has it. @param {Work} work */
function deliveryOf({ keys, terms, attempts, received, refused }) {
  const said = words.classroom;
  const courier = courierOf(keys.id);
  if (refused) return { state: "refused", text: said.refusals[refused] };
  if (received >= attempts.length) return { state: "received", text: said.received };
  if (courier?.isSent) return { state: "sent", text: said.sent };
  const status = courier?.status() ?? "connecting";
  if (status === "connecting" || status === "online")
    return { state: "sending", text: said.sending };
  return { state: "unsent", text: `${said.unsent} ${relayTrouble(status, terms.relay)}` };
}

/** @param {Work} work @param {NonNullable<ReturnType<typeof resultOf>>} result */
function resultView(work, { last, best, link }) {
  const said = words.classroom;
  const outOf = (/** @type {{ right: number }} */ { right }) => `${right} / ${work.terms.count}`;
  const marks =
    work.attempts.length === work.putAway
      ? nothing
      : figures([
          [said.right, outOf(last)],
          work.attempts.length > 1 && !work.putAway && [said.best, outOf(best)],
        ]);
  const byHand = [linkField("handIn", link), qrFigure(link, said.links.handIn) ?? nothing];
  if (!work.terms.relay) return [marks, html`<p class="delivery">${said.handInByLink}</p>`, byHand];
  const { state, text } = deliveryOf(work);
  const instead = html`<details ?open=${state === "unsent"}><summary>${said.byLinkInstead}</summary>${byHand}</details>`;
  return html`${marks}<p class="delivery" role="status" data-delivery=${state}>${text}</p>${state === "received" ? nothing : instead}`;
}

/** @param {string} pupil */
const awaitsStart = (pupil) => courierOf(pupil)?.lesson?.isStarted === false;

/** Once the relay has said whether a lesson is waiting to start, or has failed to. @param {Work} work */
function mayStart({ keys, refused }) {
  const courier = courierOf(keys.id);
  if (!courier) return true;
  if (refused || awaitsStart(keys.id)) return false;
  return courier.isSent || !["connecting", "online"].includes(courier.status());
}

/**
 * @param {import("../../../table/index.js").Table} table
 * @param {Deck} deck
 * @param {Work} opened
 * @param {{ goesOn: boolean, nextPupil(): void }} options `goesOn` deals at once what is left to play.
 */
export function showWork(table, deck, opened, { goesOn, nextPupil }) {
  const pupil = opened.keys.id;
  const work = () => workOf(pupil) ?? opened;
  const start = () => play(table, deck, pupil);
  const isFirst = opened.attempts.length === 0 && !opened.begun;
  putAway(({ teacher, keys }) => teacher === opened.teacher && keys.id !== pupil);
  atDesk.set(pupil);
  sendWork(pupil);
  dismissCouriers();
  if (goesOn && (opened.begun || (isFirst && mayStart(opened)))) return start();

  const result = resultOf(opened, deck);
  const isCalled = () => isDue(courierOf(pupil)?.lesson, work());
  const isPaused = opened.begun && isCalled();
  const stopAttending = attend(pupil, () => {
    if (isFirst ? mayStart(work()) : isCalled() && !isPaused) start();
  });

  function leave() {
    screen.close();
    putAway(({ keys }) => keys.id === pupil);
    atDesk.set("");
    dismissCouriers();
    nextPupil();
  }
  function remove() {
    removeWork(pupil);
    leave();
  }
  function startButton() {
    const said = words.classroom;
    if (isFirst) return button(said.startNow, start);
    if (opened.begun) return button(said.carryOn, start, "primary");
    return opened.attempts.length < LIMITS.attempts ? button(said.tryAgain, start) : nothing;
  }
  function waitView() {
    const { refusals, waitForStart, connecting } = words.classroom;
    const { refused } = work();
    const text = refused ? refusals[refused] : awaitsStart(pupil) ? waitForStart : connecting;
    return html`<p class="delivery" role="status">${text}</p>`;
  }
  const screen = openScreen({
    kind: "classroom work",
    staysOpen: true,
    title: () => opened.name,
    content() {
      const said = words.classroom;
      const isSpent = opened.attempts.length >= LIMITS.attempts;
      return [
        note(opened.title),
        isFirst || (awaitsStart(pupil) && !isSpent) ? waitView() : nothing,
        result ? resultView(work(), result) : isFirst ? nothing : note(said.halfDone),
        isSpent ? note(said.refusals["too-many"]) : nothing,
        isWorkStored() ? nothing : note(said.workNotSaved),
        work().putAway === undefined
          ? html`<div class="stored">${button(said.removeWork, () => confirmThen(said.removeWorkAsk, said.remove, remove), "quiet")}</div>`
          : nothing,
      ];
    },
    actions: () => [startButton(), button(words.classroom.nextPupil, leave)],
    closed() {
      if (!isFirst) return stopAttending();
      // No round is on the table yet to hear the lesson's start, so this listens until a deal.
      const stop = table.on("dealt", () => {
        stop();
        stopAttending();
      });
    },
  });
}
