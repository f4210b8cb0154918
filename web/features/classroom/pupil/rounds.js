// What a pupil's assignment puts on the table: her rounds or, while nobody is at work, a door to them.
import { Engine } from "../../../engine/index.js";
import { attemptId, attemptSeries } from "../../../household/classes/index.js";
import { queryWith } from "../../../household/decks/index.js";
import { allSeries, newSeries } from "../../../household/series.js";
import { randomUint32 } from "../../../platform/ids.js";
import { paperOf } from "../paper.js";
import { getUp } from "./desk.js";

/** @import { Work } from "../../../household/classes/index.js" */
/** @import { Table } from "../../../table/index.js" */
/** @import { OpenTask } from "./tasks.js" */

/** The attempt that she is in the middle of. @param {Work} work */
export const begunOf = (work) => allSeries.get(attemptId(work));

/**
 * Goes on where she was, or begins an attempt.
 * @param {Table} table
 * @param {OpenTask} task
 * @param {Work} work
 */
export function play(table, task, work) {
  const fresh = () => attemptSeries(work, Engine.beginAttempt(paperOf(task), randomUint32()).deal);
  return table.play(begunOf(work) ?? fresh(), { resumes: true });
}

/**
 * Nobody's cards, face down. The address stays the pupils' link, and any tap leads to the work.
 * @param {Table} table
 * @param {OpenTask} task
 */
export function dealDoor(table, task) {
  getUp();
  const seats = [{ guest: "next" }];
  const series = { ...newSeries("class-door", seats, {}), isPrivate: true };
  const query = queryWith(task.deck, "players=human") ?? "";
  return table.deal({ query, deck: task.deck, seats, series, known: { task } });
}
