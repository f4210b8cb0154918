import { receiveDeck, titleOf } from "../../../household/decks/index.js";
import { say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { isDeckFile, openFile } from "../editor/files.js";
import { makeFromFiles } from "../editor/open.js";
import { Failures } from "../editor/open-files.js";

/**
 * Deck files go straight into the library. Lists and photos need a look, and open the editor.
 * @param {import("../../../table/index.js").Table} table
 * @param {File[]} files
 */
export async function openInLibrary(table, files) {
  if (!files.every(isDeckFile)) return makeFromFiles(table, files);
  const said = words.decks;
  const [failures, report] = [new Failures(), new Set()];
  for (const file of files) {
    const { deck, error } = await openFile(file);
    if (error) failures.add(error, file);
    if (!deck) continue;
    const outcome = await receiveDeck(deck);
    report.add(
      outcome === "failed" ? said.notSaved : said.received[outcome](isolated(titleOf(deck))),
    );
  }
  say([...report, ...failures.sentences].join(" "));
}
