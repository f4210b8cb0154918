// From a file that has been chosen to what it brought.
import { html } from "lit-html";
import { peopleOfBackup, readBackupFile, restore } from "../../household/backup/index.js";
import { shownName } from "../../household/people.js";
import { faceOf, whoChooser } from "../../household/who/index.js";
import { button } from "../../ui/controls.js";
import { showNotice } from "../../ui/notice.js";
import { openScreen, say } from "../../ui/screens.js";
import { words } from "../../words/language.js";

/** @import { Doubt } from "../../household/backup/index.js" */

/** Shows a bar, and gives what moves it. @param {() => string} label */
export function progressOf(label) {
  /** @param {number} share */
  const show = (share) => say(html`<label>${label()}<progress value=${share}></progress></label>`);
  show(0);
  return show;
}

/**
 * @param {Doubt} doubt
 * @returns {Promise<string | null | undefined>} Their id here, null for someone else, or undefined with no answer.
 */
const askAbout = ({ person, candidates }) =>
  new Promise((resolve) => {
    /** @type {string | null | undefined} */
    let answer;
    /** @param {string | null} id */
    function choose(id) {
      answer = id;
      screen.close();
    }
    const screen = openScreen({
      kind: "who backup",
      title: () => words.backup.whoIs(shownName(person)),
      content: () => [
        html`<p class="in-question">${faceOf(person)}${words.backup.sameAs}</p>`,
        whoChooser({ among: candidates, choose, label: words.backup.sameAs }),
      ],
      actions: () => button(words.backup.someoneElse, () => choose(null)),
      staysOpen: true,
      closed: () => resolve(answer),
    });
  });

/** Undefined if a question is left unanswered. @param {Parameters<typeof restore>[0]} contents */
async function sameIn(contents) {
  const { known, doubts } = await peopleOfBackup(contents);
  for (const { person, candidates } of doubts) {
    const free = candidates.filter(({ id }) => ![...known.values()].includes(id));
    const id = free.length > 0 ? await askAbout({ person, candidates: free }) : null;
    if (id === undefined) return undefined;
    if (id) known.set(person.id, id);
  }
  return known;
}

/** @param {Map<string, number>} counts By collection. */
function whatCame(counts) {
  const { kinds, others, came, nothingNew } = words.backup;
  const named = Object.entries(kinds).flatMap(([name, counted]) =>
    counts.has(name) ? counted(counts.get(name) ?? 0) : [],
  );
  const hasOthers = [...counts.keys()].some((name) => !(name in kinds));
  const parts = hasOthers ? [...named, others] : named;
  return parts.length > 0 ? came(parts.join(words.comma)) : nothingNew;
}

/** It ends with a notice, since the screen may have been closed meanwhile. @param {File} file */
export async function restoreFrom(file) {
  const progress = progressOf(() => words.backup.reading);
  const { contents, error } = await readBackupFile(file, (share) => progress(share / 3));
  if (!contents) return showNotice(() => words.backup.errors[error] + words.backup.unchanged);
  try {
    const same = await sameIn(contents);
    if (!same) return showNotice(() => words.backup.unchanged);
    const counts = await restore(contents, same, (share) => progress((1 + 2 * share) / 3));
    showNotice(() => whatCame(counts));
  } catch {
    showNotice(() => words.backup.noRoom + words.backup.unchanged);
  }
}
