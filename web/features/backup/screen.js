import { html, nothing } from "lit-html";
import {
  contentsToBackUp,
  holdsPupilNames,
  lastBackup,
  MOST_BYTES,
  noteBackup,
  writeBackupFile,
} from "../../household/backup/index.js";
import { homework, isWaiting } from "../../household/classes/index.js";
import { eraseEverything } from "../../household/erasure.js";
import { dayText } from "../../household/results/index.js";
import { linkTo } from "../../platform/address.js";
import { dateOf } from "../../platform/dates.js";
import { button, note } from "../../ui/controls.js";
import { chooseFile, saveFile } from "../../ui/files.js";
import { confirmThen, Loaded } from "../../ui/lists.js";
import { openScreen, say } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { progressOf, restoreFrom } from "./restoring.js";
import "./backup.css";

const FILE_TYPES = ".json,.txt,application/json,text/plain";

async function backUp() {
  const progress = progressOf(() => words.backup.writing);
  const file = await writeBackupFile(await contentsToBackUp(), progress);
  if (file.size > MOST_BYTES) return say(words.backup.tooMuch);
  noteBackup();
  saveFile(file);
}

async function erase() {
  await eraseEverything();
  // Whatever the page still holds of it goes too.
  history.replaceState(null, "", linkTo(""));
  location.reload();
}

function askToErase() {
  const said = words.backup;
  const waiting = homework.all().filter(isWaiting).length;
  confirmThen(
    said.askEraseAll + (waiting > 0 ? said.erasesWork(waiting) : ""),
    said.doEraseAll,
    erase,
  );
}

export function openBackup() {
  const stored = new Loaded(async () => ({
    hasPupils: await holdsPupilNames(),
    // Only secure pages have navigator.storage.
    isKept: await navigator.storage?.persisted().catch(() => false),
  }));
  let isBusy = false;

  /** One at a time. @param {() => Promise<unknown>} work */
  async function run(work) {
    if (isBusy) return;
    isBusy = true;
    await work().finally(() => (isBusy = false));
  }

  /** @param {{ target: HTMLInputElement }} event */
  async function chosen({ target: input }) {
    const [file] = input.files ?? [];
    if (file) await run(() => restoreFrom(file));
    input.value = "";
    stored.reload();
  }

  function content() {
    const said = words.backup;
    const last = lastBackup();
    const input = () => /** @type {HTMLInputElement} */ (document.querySelector("[data-restore]"));
    return html`
      <p>${said.about}</p>
      ${stored.view(({ hasPupils }) => (hasPupils ? html`<p class="pupil-names">${said.holdsPupils}</p>` : nothing))}
      <button type="button" class="primary" data-backup ?disabled=${!stored.value} @click=${() => run(backUp)}>${said.save}</button>
      ${note(last ? said.last(dayText(dateOf(last))) : said.never)}
      ${button(said.restore, () => chooseFile(input()))}
      ${note(said.merges)}
      <input type="file" data-restore accept=${FILE_TYPES} hidden @change=${chosen}>
      <details>
        <summary>${said.whereKept}</summary>
        ${note(stored.value?.isKept ? said.persisted : said.mayBeCleared)}
      </details>
      ${button(said.eraseAll, askToErase, "grave")}`;
  }

  openScreen({
    kind: "backup",
    mark: "backup",
    title: () => words.backup.title,
    content,
    shown: stored.reload,
  });
}
