// Which couriers are out: one for the assignment on the table, and on each relay a few more, who take
// the other assignments in turn. However much waits, they share one connection to a relay.
import { homework, isWaiting, tasks, waitingFor } from "../../../household/classes/index.js";
import { Courier } from "./courier.js";

/** @import { Task, Work } from "../../../household/classes/index.js" */

/** Hosted relays allow a connection about ten subscriptions. */
const OUT_AT_ONCE = 4;

/** By task. @type {Map<string, Courier>} */
const couriers = new Map();
/** Those whose turn is still to come. @type {Map<string, { task: Task, pupils: string[] }>} */
const queued = new Map();
/** @type {string | undefined} */
let attended;

/** Fires "change" with any news from a relay. */
export const postEvents = new EventTarget();

/** @param {string} address */
const isBusy = (address) =>
  [...couriers.values()].filter((one) => one.address === address && !one.isDone).length >=
  OUT_AT_ONCE;

/** The next sets out before the last hangs up, so the connection lasts. */
function dispatch() {
  for (const [id, { task, pupils }] of queued) {
    if (!couriers.has(id) && id !== attended && isBusy(task.terms.relay)) continue;
    const courier = couriers.get(id) ?? new Courier(task, heard);
    couriers.set(id, courier);
    queued.delete(id);
    courier.send(pupils);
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

/** @param {string} id @param {Work[]} works */
function enqueue(id, works) {
  const task = tasks.get(id);
  if (task?.terms.relay) queued.set(id, { task, pupils: works.map(({ keys }) => keys.id) });
}

/** Whatever waits for one task. @param {string} id */
export function sendWork(id) {
  enqueue(id, waitingFor(id));
  dispatch();
}

/** Sends for this task and stays in touch about it or, with none, about no task. @param {string} [id] */
export function attend(id) {
  attended = id;
  if (id) sendWork(id);
  else dispatch();
}

export function sendAllWaiting() {
  /** @type {Map<string, Work[]>} */
  const byTask = new Map();
  for (const work of homework.all().filter(isWaiting))
    byTask.set(work.task, [...(byTask.get(work.task) ?? []), work]);
  for (const [id, works] of byTask) enqueue(id, works);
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
