// A connection for each pupil who is at the device, or whose hand-in is not yet confirmed.
import { redrawScreen } from "../../../ui/screens.js";
import { openPupilPost } from "../post.js";
import { allWork, atDesk, changeWork, envelopeOf, isWaiting, workOf } from "./homework.js";
import { seatIn } from "./seat.js";

/** @import { Work } from "./homework.js" */

/** @type {Map<string, ReturnType<typeof openPupilPost>>} */
const couriers = new Map();

/** Fires "change" with any news from a relay. */
const courierEvents = new EventTarget();

/** @param {string} pupil */
export const courierOf = (pupil) => couriers.get(pupil);

/** Hangs up for those who have nothing more to send or to wait for. */
export function dismissCouriers() {
  for (const [pupil, courier] of couriers) {
    const work = workOf(pupil);
    if (work && (isWaiting(work) || pupil === atDesk.get())) continue;
    courier.close();
    couriers.delete(pupil);
  }
}

/** Sends a pupil's work as it now stands, if the assignment has a relay. @param {string} pupil */
export function sendWork(pupil) {
  const work = workOf(pupil);
  if (!work?.terms.relay) return;
  if (couriers.has(pupil)) return couriers.get(pupil)?.send();
  const courier = openPupilPost(work.terms.relay, work.teacher, work.keys, {
    envelope: () => envelopeOf(workOf(pupil) ?? work),
    receipt(receipt) {
      if ("refused" in receipt) return changeWork(pupil, receipt);
      const received = Math.max(receipt.received, workOf(pupil)?.received ?? 0);
      changeWork(pupil, { received, refused: undefined });
    },
    changed() {
      dismissCouriers();
      courierEvents.dispatchEvent(new Event("change"));
      redrawScreen();
    },
  });
  couriers.set(pupil, courier);
}

/**
 * Has the pupil join any lesson, for as long as they have the device. Returns what stops it.
 * @param {string} pupil
 * @param {() => unknown} heard Called with any news.
 */
export function attend(pupil, heard) {
  function listener() {
    const [work, courier] = [workOf(pupil), couriers.get(pupil)];
    if (!work || pupil !== atDesk.get()) return;
    // Until the relay has echoed, what is known of the lesson may be old.
    const seat = courier?.isSent && seatIn(courier.lesson, work);
    if (seat) {
      changeWork(pupil, { seat });
      courier.send();
    }
    heard();
  }
  courierEvents.addEventListener("change", listener);
  return () => courierEvents.removeEventListener("change", listener);
}

export function sendAllWaiting() {
  for (const { keys } of allWork().filter(isWaiting)) sendWork(keys.id);
}
