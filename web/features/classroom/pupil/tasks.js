// The assignments that have been opened on this device, and what pupils have done of them.
import { Engine } from "../../../engine/index.js";
import { attemptId, homework, tasks } from "../../../household/classes/index.js";
import { findDeck, titleOf } from "../../../household/decks/index.js";
import { savedGames } from "../../../household/saved-games.js";
import { allSeries, seriesOfKind } from "../../../household/series.js";
import { latestOf, paperOf } from "../paper.js";

/** @import { Attempt } from "../../../engine/class-work.js" */
/** @import { SetWork, Task } from "../../../household/classes/index.js" */

/** A task with its deck at hand. @typedef {Task & SetWork} OpenTask */

/** Undefined if it is gone, or is an earlier release's whose deck is. @param {string} id */
export async function openTask(id) {
  const task = tasks.get(id);
  const deck = task && (task.deck ?? (await findDeck(task.terms.deck)));
  return task && deck ? { ...task, deck } : undefined;
}

/** @param {string} id @param {SetWork} linked @returns {OpenTask} */
export function taskOfLink(id, linked) {
  const kept = tasks.get(id);
  const set = kept?.deck ? latestOf({ ...kept, deck: kept.deck }, linked) : linked;
  const task = { ...kept, ...set, id, title: titleOf(set.deck) };
  // One that nobody begins is not kept.
  if (kept) tasks.put(task);
  return task;
}

/** @param {OpenTask} task */
export const keepTask = (task) =>
  tasks.update(task.id, (kept) => (kept?.deck ? kept : { ...task, ...kept }));

/** @param {OpenTask} task @param {Attempt[]} attempts */
export function marksOf(task, attempts) {
  const paper = paperOf(task);
  const marks = attempts.flatMap((attempt) => {
    const mark = Engine.markAttempt(paper, attempt);
    return "error" in mark ? [] : mark;
  });
  const best = Engine.pupilResult([{ at: 0, tries: marks.length, marks }])?.best;
  return { marks, best };
}

/**
 * Doing it twice adds it once.
 * @param {OpenTask} task
 * @param {string} pupil
 * @param {string} series
 * @param {Attempt} attempt
 */
export const finishAttempt = (task, pupil, series, attempt) =>
  homework.update(pupil, (work) => {
    if (!work || attemptId(work) !== series) return work;
    const attempts = [...work.attempts, attempt];
    const at = work.at || Math.floor(Date.now() / 1000);
    return { ...work, attempts, at, best: marksOf(task, attempts).best };
  });

/** The rounds of attempts that are over, or whose pupil's work is gone. */
export function dropSpentRounds() {
  const inPlay = new Set(homework.all().map(attemptId));
  const spent = new Set(seriesOfKind("class").flatMap(({ id }) => (inPlay.has(id) ? [] : id)));
  for (const { slot, series = "" } of savedGames.all())
    if (spent.has(series)) savedGames.remove(slot);
  for (const id of spent) allSeries.remove(id);
}

/** Everybody's work on it, handed in or not. @param {string} id */
export function clearTask(id) {
  for (const { task, keys } of homework.all()) if (task === id) homework.remove(keys.id);
  tasks.remove(id);
  dropSpentRounds();
}
