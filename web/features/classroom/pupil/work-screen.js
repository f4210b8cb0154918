// One pupil's own screen: her pictures, her mark, and the handing in. Closing it is leaving.
import { html, nothing } from "lit-html";
import { homework, tasks } from "../../../household/classes/index.js";
import { titleOf } from "../../../household/decks/index.js";
import { isBehind } from "../../../household/store/index.js";
import { button, note, section } from "../../../ui/controls.js";
import { figures } from "../../../ui/figures.js";
import { qrFigure } from "../../../ui/qr.js";
import { relayTrouble } from "../../../ui/relay-choice.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { warning } from "../fields.js";
import { LIMITS } from "../limits.js";
import { linkField } from "../links.js";
import { deliveryOf, postEvents } from "./couriers.js";
import { pupilAtDesk } from "./desk.js";
import { handInLink } from "./hand-in.js";
import { picturesView } from "./picture-views.js";
import { begunOf, dealDoor, play } from "./rounds.js";
import { marksOf } from "./tasks.js";

/** @import { Work } from "../../../household/classes/index.js" */
/** @import { Table } from "../../../table/index.js" */
/** @import { OpenTask } from "./tasks.js" */

/** The teacher's last word, unless the work is open. @param {{ id: string }} task */
export function noticeOf({ id }) {
  const notice = tasks.get(id)?.notice;
  return notice === "open" ? undefined : notice;
}

/** @param {Work} work */
export function byHandView(work) {
  const link = handInLink(work);
  return [qrFigure(link, words.classroom.links.handIn) ?? nothing, linkField("handIn", link)];
}

/** The link and its code stay in view until the teacher has it. @param {OpenTask} task @param {Work} work */
function handInView(task, work) {
  const said = words.classroom;
  const { relay } = task.terms;
  if (!relay) return [html`<p class="delivery">${said.handInByLink}</p>`, byHandView(work)];
  const { state, status } = deliveryOf(work);
  if (state !== "received" && noticeOf(task) === "deleted") return nothing;
  const text =
    state === "refused"
      ? said.refusals[/** @type {keyof typeof said.refusals} */ (work.refused)]
      : said.deliveries[state];
  return [
    html`<p class="delivery" role="status" data-delivery=${state}>${text} ${status && relayTrouble(status, relay)}</p>`,
    state === "received"
      ? nothing
      : section(said.byLinkInstead, html`<div class="stored">${byHandView(work)}</div>`),
  ];
}

/** @param {OpenTask} task @param {Work} work */
function marksView(task, { attempts }) {
  const { marks, best = 0 } = marksOf(task, attempts);
  const outOf = (/** @type {number} */ place) => `${marks[place].right} / ${task.terms.count}`;
  return () =>
    figures([
      marks.length > 0 && [words.classroom.right, outOf(marks.length - 1)],
      marks.length > 1 && [words.classroom.best, outOf(best)],
    ]);
}

/** @param {Table} table @param {OpenTask} task @param {string} pupil */
export function showWork(table, task, pupil) {
  const opened = homework.get(pupil);
  if (!opened) return dealDoor(table, task);
  const work = () => homework.get(pupil) ?? opened;
  const isBegun = Boolean(begunOf(opened));
  const isOverHerRound = isBegun && table.game.series?.kind === "class";
  const hasFinished = opened.attempts.length > 0;
  const marks = marksView(task, opened);
  let isPlaying = false;

  async function start() {
    if (isOverHerRound && !table.game.view.over) return screen.close();
    isPlaying = true;
    isPlaying = await play(table, task, work());
  }
  const nextPupil = () => table.open("classroom", { task: task.id });

  function startButton() {
    const said = words.classroom;
    if (noticeOf(task) || opened?.attempts.length === LIMITS.attempts) return nothing;
    if (isBegun) return button(said.carryOn, start, "primary");
    return hasFinished ? button(said.playAgain, start) : button(said.start, start, "primary");
  }

  const screen = openScreen({
    kind: "classroom work",
    staysOpen: true,
    title: () => opened.name,
    content() {
      const said = words.classroom;
      const notice = noticeOf(task);
      return [
        note(titleOf(task.deck)),
        notice ? warning(said.notices[notice]) : nothing,
        isBehind() ? warning(said.workNotSaved) : isBegun ? note(said.halfDone) : nothing,
        hasFinished ? [marks(), handInView(task, work())] : nothing,
        opened.attempts.length === LIMITS.attempts ? note(said.refusals["too-many"]) : nothing,
        section(said.yourPictures, picturesView(opened), html`<p>${said.rememberPictures}</p>`),
      ];
    },
    actions: () => [startButton(), button(words.classroom.nextPupil, nextPupil)],
    closed() {
      postEvents.removeEventListener("change", screen.redraw);
      if (isPlaying || (isOverHerRound && !noticeOf(task))) return;
      // Unless it was closed for another game.
      queueMicrotask(() => pupilAtDesk() === pupil && dealDoor(table, task));
    },
  });
  postEvents.addEventListener("change", screen.redraw);
}
