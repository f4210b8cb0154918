// Class work's part in running its games. The engine says which round is next, and the table stores it.
import { homework } from "../../../household/classes/index.js";
import { leadingOn } from "../../../table/index.js";
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { paperOf } from "../paper.js";
import { codeOfTerms } from "../terms.js";
import { attend, postEvents, sendWork } from "./couriers.js";
import { getUp, pupilAtDesk } from "./desk.js";
import { showDoor } from "./door.js";
import { finishAttempt, openTask } from "./tasks.js";
import { noticeOf, showWork } from "./work-screen.js";

/** @import { Attempt } from "../../../engine/class-work.js" */
/** @import { Series } from "../../../household/series.js" */
/** @import { Host, Kind, Table } from "../../../table/index.js" */
/** @import { OpenTask } from "./tasks.js" */

/** @param {Table} table */
const taskOn = ({ game }) => /** @type {OpenTask} */ (game.known?.task);

/** @param {Series | undefined} series */
const pupilOf = (series) => series?.seats[0]?.guest ?? "";

/**
 * @param {Table} table
 * @param {Host} own
 * @returns {Host}
 */
function hosting(table, own) {
  const { id, terms } = taskOn(table);
  document.body.classList.add("classroom-on-table");
  return {
    ...own,
    fragment: { class: codeOfTerms(id, terms), deck: table.game.payload ?? "" },
    leave(next) {
      own.leave?.(next);
      document.body.classList.remove("classroom-on-table");
      if (pupilOf(next) !== pupilAtDesk()) getUp();
      if (!next || !(next.kind in kinds)) attend();
    },
  };
}

/** @param {Table} table */
function hostRound(table) {
  const [task, { series }] = [taskOn(table), table.game];
  const pupil = pupilOf(series);
  const name = isolated(homework.get(pupil)?.name ?? "");
  const round = (series?.games.length ?? 0) + (table.game.view.over ? 0 : 1);
  const rounds = paperOf(task).editions.at(-1)?.length ?? round;
  const pause = () => showWork(table, task, pupil);
  const leading = leadingOn(table);
  const hearing = new AbortController();
  const stopIfShut = () => noticeOf(task) && table.isWatched && pause();
  postEvents.addEventListener("change", stopIfShut, { signal: hearing.signal });
  return hosting(table, {
    ...leading,
    offer: () => leading.offer?.() ?? { label: words.classroom.pause, take: pause },
    label: () => [name, words.classroom.round(round, Math.max(round, rounds))].join(words.dot),
    // Dealing the round again would wipe out its misses.
    reset: pause,
    leave(next) {
      leading.leave?.(next);
      hearing.abort();
    },
  });
}

/** @param {Table} table */
function hostDoor(table) {
  const task = taskOn(table);
  const enter = () => void showDoor(table, task);
  return hosting(table, {
    status: () => words.classroom.title,
    offer: () => ({ label: words.classroom.start, take: enter }),
    pick: enter,
    reset: enter,
  });
}

/** @param {Table} table @param {Series | undefined} series @param {unknown} attempt */
function handIn(table, series, attempt) {
  const task = taskOn(table);
  finishAttempt(task, pupilOf(series), `${series?.id}`, /** @type {Attempt} */ (attempt));
  sendWork(task.id);
}

/** @type {Record<string, Kind>} */
export const kinds = {
  class: {
    async know(series) {
      const work = homework.get(pupilOf(series));
      const task = work && (await openTask(work.task));
      if (!task || pupilOf(series) !== pupilAtDesk()) return () => words.classroom.gone;
      return { task, deck: task.deck, paper: paperOf(task) };
    },
    // At the last pair, since the page may be closed before anything follows.
    counted: (table, { attempt }) => void (attempt && handIn(table, table.game.series, attempt)),
    over(table, series, { attempt }) {
      handIn(table, series, attempt);
      showWork(table, taskOn(table), pupilOf(series));
    },
    host: hostRound,
  },
  "class-door": { isShared: true, host: hostDoor },
};
