import { button, node } from "../../ui/dom.js";
import { sayInModal } from "../../ui/modal.js";
import { showNotice } from "../../ui/notice.js";
import { saveFile } from "../../ui/save-file.js";
import { words } from "../../words/language.js";
import { readRecordsFile, recordsFile } from "./file.js";
import { archive } from "./index.js";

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
  const bar = node("progress");
  sayInModal(node("label", {}, words.records.importing, bar));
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

/** @param {Record<import("./types.js").Verdict, number>} counts */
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
  const picker = node("input", { type: "file", accept, hidden: true });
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
