// A connection for each pupil who is at the device, or whose hand-in is not yet confirmed.
import { redrawScreen } from "../../../ui/screens.js";
import { openPupilPost } from "../post.js";
import { allWork, atDesk, changeWork, envelopeOf, isWaiting, workOf } from "./homework.js";

/** @import { Work } from "./homework.js" */

/** @type {Map<string, ReturnType<typeof openPupilPost>>} */
const couriers = new Map();

/** Fires "change" with any news from a relay. */
export const courierEvents = new EventTarget();

/** @param {string} pupil */
export const courierOf = (pupil) => couriers.get(pupil);

/** Hangs up for those who have nothing more to send or to wait for. */
export function dismissCouriers() {
  for (const [pupil, courier] of couriers) {
    const work = workOf(pupil);
    const isWorking = pupil === atDesk.get() && work?.attempts.length === 0;
    if (work && (isWaiting(work) || isWorking)) continue;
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

export function sendAllWaiting() {
  for (const { keys } of allWork().filter(isWaiting)) sendWork(keys.id);
}
