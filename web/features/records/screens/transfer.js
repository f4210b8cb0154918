// The way out to a records file, and back.
import { html } from "lit-html";
import { saveFile } from "../../../ui/files.js";
import { showNotice } from "../../../ui/notice.js";
import { say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { mergeRegister, register } from "../../people/index.js";
import { fitsImport, readRecordsFile, recordsFile } from "../file.js";
import { records } from "../records.js";

/** @import { Table } from "../../../table/index.js" */

/** @param {Table} table */
const backupsOf = async (table) => (await table.features()).flatMap(({ backup }) => backup ?? []);

/** @param {Table} table */
export async function exportRecords(table) {
  const { results, damaged, isUnread } = await records.results();
  const parts = (await backupsOf(table)).map(async ({ key, write }) => [key, await write()]);
  const written = await Promise.all(parts).catch(() => null);
  // A file that lacked the earlier records would pass for a backup of them.
  if (isUnread || !written) return say(words.records.unread);
  const file = recordsFile(results, { people: register.get(), ...Object.fromEntries(written) });
  if (!fitsImport(file)) return say(words.records.tooMany);
  saveFile(file, damaged > 0 ? words.records.damaged(damaged) : "");
}

/**
 * @param {Record<import("../types.js").Verdict, number>} counts
 * @param {boolean} hasMore Than results.
 */
function importText(counts, hasMore) {
  const { imported, importedMore, nothingNew } = words.records;
  const verdicts = /** @type {const} */ (["added", "restored", "known", "skipped"]);
  const sentences = verdicts.map(
    (verdict) => counts[verdict] > 0 && imported[verdict](counts[verdict]),
  );
  return [
    counts.added + counts.restored === 0 && !hasMore && nothingNew,
    ...sentences,
    hasMore && importedMore,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * It ends with a notice, since the screen may have been closed meanwhile.
 * @param {Table} table
 * @param {File} file
 */
export async function importRecords(table, file) {
  const showProgress = (share = 0) =>
    say(html`<label>${words.records.importing}<progress value=${share}></progress></label>`);
  showProgress();
  const read = await readRecordsFile(file);
  if ("error" in read) return showNotice(() => words.records.errors[read.error]);
  const { results, more } = read;
  try {
    mergeRegister(more.people);
    const counts = await records.import(results, showProgress);
    for (const { key, merge } of await backupsOf(table)) if (key in more) await merge(more[key]);
    showNotice(() => importText(counts, Object.keys(more).length > 0));
  } catch (error) {
    // A feature that cannot read its part names the cause.
    const cause = /** @type {import("../file.js").FileError} */ (
      /** @type {Error} */ (error).message
    );
    showNotice(() => words.records.errors[cause] ?? words.records.noRoom);
  }
}
