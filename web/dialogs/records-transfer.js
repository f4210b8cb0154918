import { readRecordsFile, recordsFile } from "../history/records-file.js";
import { archive } from "../play/records.js";
import { button, html } from "../screen/dom.js";
import { sayInModal } from "../screen/modal.js";
import { showNotice } from "../screen/notice.js";
import { words } from "../words/language.js";
import { saveFile } from "./save-file.js";

async function exportRecords() {
  const { results, damaged, isUnread } = await archive.results();
  // A file that lacked the earlier records would pass for a backup of them.
  if (isUnread) return sayInModal(words.records.unread);
  saveFile(recordsFile(results), damaged > 0 ? words.records.damaged(damaged) : "");
}

/**
 * @param {File} file
 * @returns {Promise<() => string>} What to tell the player.
 */
async function importRecords(file) {
  const bar = html("progress");
  sayInModal(html("label", {}, words.records.importing, bar));
  const read = await readRecordsFile(file);
  if ("error" in read) return () => words.records.errors[read.error];
  try {
    const counts = await archive.import(read.results, (share) => {
      bar.value = share;
    });
    return () => importText(counts);
  } catch {
    return () => words.records.noRoom;
  }
}

/** @param {Record<import("../history/history.js").Verdict, number>} counts */
function importText(counts) {
  const { imported, nothingNew } = words.records;
  const verdicts = /** @type {const} */ (["added", "restored", "known", "skipped"]);
  const sentences = verdicts.map(
    (verdict) => counts[verdict] > 0 && imported[verdict](counts[verdict]),
  );
  return [counts.added + counts.restored === 0 && nothingNew, ...sentences]
    .filter(Boolean)
    .join(" ");
}

/** The records dialog's way out to a file and back. @param {() => void} imported */
export function fileControls(imported) {
  const accept = ".json,.txt,application/json,text/plain";
  const picker = html("input", { type: "file", accept, hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const outcome = await importRecords(file);
    picker.value = "";
    // The dialog may have been closed meanwhile.
    showNotice(outcome);
    imported();
  });
  const actions = [
    button({ click: exportRecords }, words.records.export),
    button({ click: () => picker.click() }, words.records.import),
  ];
  return { picker, actions };
}
