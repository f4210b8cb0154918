/** A deletion is not over with its press, so it excuses the losses of so many reports. */
const EXCUSED_REPORTS = 3;

/** What one device has earned, all of which it must still hold. */
export class Ledger {
  #held = [];
  #excused = 0;

  /** Takes a tab's report, and names what has gone with no press that deletes. */
  losses({ holdings, earned, deleted }) {
    const kept = new Set(holdings);
    const lost = [...this.#held, ...earned].filter((key) => !kept.has(key));
    this.#held = holdings;
    this.#excused = deleted.length > 0 ? EXCUSED_REPORTS : this.#excused - 1;
    return this.#excused > 0 ? [] : lost.map((key) => `lost: ${key}`);
  }
}
