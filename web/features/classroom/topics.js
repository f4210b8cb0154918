// Where an assignment's messages wait on a relay: for each pupil a hand-in and its receipt, and for
// all of them a notice. Both ends say theirs again whenever they connect, so a dropped connection, an
// emptied relay and a teacher who comes days later are one case.
import { isNotice } from "../../household/classes/index.js";
import { channelOf } from "../../platform/sealing.js";

/** @import { Notice } from "../../household/classes/index.js" */

/** Stored in a message's place, it erases that. */
export const NOTHING = new Uint8Array();

/** A relay does not say when it has given all that it holds. */
export const RETAINED_MS = 1500;

/** @param {string} assignment Its public key. */
export function topicsOf(assignment) {
  const { topic: root, seal, unseal } = channelOf(assignment);
  return {
    handIn: (/** @type {string} */ pupil) => `${root}/in/${pupil}`,
    receipt: (/** @type {string} */ pupil) => `${root}/ok/${pupil}`,
    /** Among the receipts, so that a pupil needs one subscription. */
    notice: `${root}/ok/all`,
    /** @param {Notice} notice */
    sealNotice: (notice) => seal(notice),
    /** @param {Uint8Array} bytes */
    openNotice(bytes) {
      const notice = unseal(bytes);
      return isNotice(notice) ? /** @type {Notice} */ (notice) : undefined;
    },
  };
}

/** @param {string} topic */
export const pupilIn = (topic) => topic.slice(topic.lastIndexOf("/") + 1);
