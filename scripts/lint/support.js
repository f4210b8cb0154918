// What the oldest Safari has, by MDN's tables.
import { createRequire } from "node:module";
import { OLDEST_SAFARI } from "../page/browsers.js";

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const TABLES = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string | false | undefined} version Such as "16.4", "≤3" or "preview". */
const isOldEnough = (version) => Number.parseFloat(`${version}`.replace("≤", "")) <= OLDEST_SAFARI;

/**
 * On an iPad or an iPhone, which have less than a Mac.
 * @param {import("@mdn/browser-compat-data").Identifier | undefined} feature
 * @param {{ prefixed?: boolean }} [options] Whether it will do with a vendor's prefix.
 */
export function isTooNew(feature, { prefixed = false } = {}) {
  const support = feature?.__compat?.support.safari_ios;
  if (!support) return false;
  return ![support]
    .flat()
    .filter(
      ({ flags, alternative_name, prefix }) => !flags && !alternative_name && (prefixed || !prefix),
    )
    .some((one) => isOldEnough(one.version_added) && !isOldEnough(one.version_removed));
}
