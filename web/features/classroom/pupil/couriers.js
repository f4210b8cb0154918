// Which couriers are out: one for the assignment on the table, and on each relay one more, which takes
// the other assignments in turn. However much waits, they share one connection to a relay.
import { homework, isWaiting, tasks } from "../../../household/classes/index.js";
import { Courier } from "./courier.js";

/** @import { Work } from "../../../household/classes/index.js" */

/** By task. @type {Map<string, Courier>} */
const couriers = new Map();
/** The tasks whose turn is still to come. @type {Set<string>} */
const queued = new Set();
/** @type {string | undefined} */
let attended;

/** Fires "change" with any news from a relay. */
export const postEvents = new EventTarget();

/** @param {string} address */
const isBusy = (address) =>
  [...couriers].some(([id, one]) => id !== attended && one.address === address && !one.isDone);

/** The next sets out before the last hangs up, so the connection lasts. */
function dispatch() {
  for (const id of queued) {
    const task = tasks.get(id);
    if (task?.terms.relay && !couriers.has(id)) {
      if (id !== attended && isBusy(task.terms.relay)) continue;
      couriers.set(id, new Courier(task, heard));
    }
    queued.delete(id);
  }
  for (const [id, courier] of couriers) {
    if (id === attended || !courier.isDone) continue;
    courier.close();
    couriers.delete(id);
  }
}

/** @param {Courier} courier */
function heard(courier) {
  if (courier.isDone) dispatch();
  postEvents.dispatchEvent(new Event("change"));
}

/** Stays in touch about this task, or with none about no task. @param {string} [task] */
export function attend(task) {
  attended = task;
  if (task) queued.add(task);
  dispatch();
}

/** @param {string} task */
export function sendWork(task) {
  couriers.get(task)?.send();
  queued.add(task);
  dispatch();
}

export function sendAllWaiting() {
  for (const { task } of homework.all().filter(isWaiting)) queued.add(task);
  dispatch();
}

/**
 * How far it has got, where there is a relay. With "unsent" comes the relay's trouble, if it has one.
 * @param {Work} work
 * @returns {{ state: "received" | "refused" | "sent" | "sending" | "unsent", status?: Exclude<Courier["status"], "online"> }}
 */
export function deliveryOf(work) {
  if (!isWaiting(work)) return { state: "received" };
  if (work.refused) return { state: "refused" };
  const courier = couriers.get(work.task);
  if (courier?.hasSent(work)) return { state: "sent" };
  const status = courier?.status ?? "connecting";
  if (status === "online") return { state: courier?.isFailing ? "unsent" : "sending" };
  return status === "connecting" ? { state: "sending" } : { state: "unsent", status };
}
