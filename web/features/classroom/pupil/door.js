// Where a pupil says who she is. It shows nothing of those who came before her.
import { html, nothing } from "lit-html";
import { waitingFor } from "../../../household/classes/index.js";
import { titleOf } from "../../../household/decks/index.js";
import { cleanName } from "../../../household/names.js";
import { hostOf } from "../../../platform/relay-address.js";
import { button, entry, note } from "../../../ui/controls.js";
import { closeScreens, openScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { textField, warning } from "../fields.js";
import { attend } from "./couriers.js";
import { clearDesk, sitDown } from "./desk.js";
import { askPictures } from "./picture-views.js";
import { beginWork, claimUnpictured, worksNamed } from "./pictures.js";
import { begunOf, dealDoor, play } from "./rounds.js";
import { dropSpentRounds, keepTask } from "./tasks.js";
import { showWaiting } from "./waiting-screen.js";
import { noticeOf, showWork } from "./work-screen.js";

/** @import { Work } from "../../../household/classes/index.js" */
/** @import { Table } from "../../../table/index.js" */
/** @import { OpenTask } from "./tasks.js" */

/**
 * @param {Table} table
 * @param {OpenTask} task
 * @param {Work} work
 * @param {boolean} isKnown She has seen her pictures before, so a round that is left goes on at once.
 */
export function enter(table, task, work, isKnown) {
  closeScreens();
  keepTask(task);
  sitDown(work.keys.id, () => dealDoor(table, task));
  attend(task.id);
  const goesOn = isKnown && begunOf(work) && !noticeOf(task);
  return goesOn ? play(table, task, work) : showWork(table, task, work.keys.id);
}

/** @param {Table} table @param {OpenTask} task */
export function showDoor(table, task) {
  const { id, terms, deck } = task;
  let typed = "";
  clearDesk();
  dropSpentRounds();

  function join() {
    const name = cleanName(typed);
    if (!name) return say(words.classroom.nameNeeded);
    const namesakes = worksNamed(id, name);
    const startApart = () => enter(table, task, beginWork(id, name), false);
    const old = claimUnpictured(namesakes);
    if (old) return enter(table, task, old, false);
    if (!namesakes.some(({ pictures }) => pictures?.length)) return startApart();
    askPictures(id, name, { found: (work) => enter(table, task, work, true), startApart });
  }

  openScreen({
    kind: "classroom",
    staysOpen: true,
    title: () => titleOf(deck),
    content() {
      const said = words.classroom;
      const [notice, waiting] = [noticeOf(task), waitingFor(id).length];
      return [
        notice
          ? warning(said.notices[notice])
          : html`<p>${said.task(terms.count, terms.isFaceUp)}</p>`,
        textField(said.yourName, "", (text) => (typed = text), { submit: join }),
        note(said.whoSees, " ", terms.relay ? said.throughRelay(hostOf(terms.relay)) : nothing),
        // Above what follows, or a zoomed page shows that in its place.
        html`<div class="actions">${button(notice ? said.seeMine : said.start, join, "primary")}</div>`,
        waiting > 0
          ? entry(said.handInWaiting, said.waitingCount(waiting), () => showWaiting(id))
          : nothing,
      ];
    },
  });
}
