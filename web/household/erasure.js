// Whatever takes things out of the household. Each happens entirely or, by rejecting, not at all.
import { forgetTab, keysStartingWith, release, writeText } from "../platform/store.js";
import { COLLECTIONS } from "./collections.js";
import { dropWhere, mergeContents, passOn, rowsIn } from "./contents.js";
import { playedDays } from "./days.js";
import { removeOldDatabases } from "./migration/old-storage.js";
import { blended, everyone, heirAmong, people } from "./people.js";
import { contests, firstAttempts } from "./races.js";
import { damagedResults, replays, results } from "./results/collections.js";
import { recordWaitingGames } from "./results/recording.js";
import { savedGames } from "./saved-games.js";
import { allSeries } from "./series.js";
import { chores } from "./settings.js";
import { connect, transact } from "./store/database.js";
import { tell, tellOtherTabs } from "./store/news.js";
import { ready } from "./store/readiness.js";
import { stampAfter } from "./store/rows.js";
import { changeWhole } from "./store/whole.js";
import { dropAll } from "./store/writes.js";

/** @import { Contents, Declaration } from "./store/store.js" */

/**
 * @param {(declaration: Declaration<any>) => unknown} isConcerned
 * @param {(contents: Contents) => void} change
 */
async function rewrite(isConcerned, change) {
  await ready();
  await recordWaitingGames();
  const concerned = COLLECTIONS.filter(({ declaration }) => isConcerned(declaration));
  await changeWhole(concerned, change);
}

/** @param {Declaration<any>} declaration */
const namesPeople = ({ withPeople }) => withPeople;

/** A chore that says who is leaving, for a page that is closed between localStorage's part and the database's. */
const LEAVING = "leaving ";

/**
 * @param {string} id
 * @param {string | null} heir
 * @param {(contents: Contents) => void} [prepare]
 */
async function passOnFrom(id, heir, prepare) {
  chores.put({ chore: LEAVING + id, at: Date.now() });
  await rewrite(namesPeople, (contents) => {
    prepare?.(contents);
    passOn(contents, (one) => (one === id ? heir : one));
  }).catch((error) => {
    if (people.get(id)) chores.remove(LEAVING + id);
    throw error;
  });
  chores.remove(LEAVING + id);
}

export async function finishLeavings() {
  for (const { chore } of chores.all().filter((one) => one.chore.startsWith(LEAVING))) {
    const id = chore.slice(LEAVING.length);
    if (people.get(id)) chores.remove(chore);
    else await passOnFrom(id, heirAmong(everyone())(id));
  }
}

/** Games with others of the household stay, with this seat nobody's. @param {string} id */
export const removePerson = (id) => passOnFrom(id, null);

/**
 * @param {string} id
 * @param {string} heir Keeps their own name, and gets all that was the other's.
 */
export const mergePeople = (id, heir) =>
  passOnFrom(id, heir, (contents) => {
    const rows = rowsIn(contents, people);
    const [from, into] = [rows.get(id), rows.get(heir)];
    if (!from || !into) throw new Error("One of the two has been removed.");
    rows.delete(id);
    rows.set(heir, { value: blended(from.value, into.value), changed: stampAfter(into.changed) });
  });

/**
 * With every version, game, result and word learnt.
 * @param {string} lineage
 * @param {(record: any) => boolean} [isUnwanted] To erase only some of that.
 * @returns {Promise<() => Promise<void>>} What brings it all back, for as long as the page is open.
 */
export async function eraseDeck(lineage, isUnwanted = () => true) {
  const hasDecks = (/** @type {Declaration<any>} */ { deckOf, withoutDeck }) =>
    deckOf ?? withoutDeck;
  /** @type {Contents} */
  let erased = new Map();
  await rewrite(hasDecks, (contents) => {
    erased = new Map([...contents].map(([declaration, rows]) => [declaration, new Map(rows)]));
    dropWhere(erased, (record, { deckOf }) => deckOf?.(record) !== lineage || !isUnwanted(record));
    dropWhere(contents, (record, { deckOf }) => deckOf?.(record) === lineage && isUnwanted(record));
    for (const [{ withoutDeck }, rows] of contents) {
      for (const [key, row] of rows) {
        if (withoutDeck && isUnwanted(row.value))
          rows.set(key, { ...row, value: withoutDeck(row.value, lineage) });
      }
    }
  });
  return () => rewrite(hasDecks, (contents) => void mergeContents(contents, erased));
}

/** With their replays and their slots. @param {(game: { id: string }) => boolean} isUnwanted */
export const eraseResults = (isUnwanted) =>
  eraseAllOf(
    [results, replays, savedGames],
    (game, declaration) => isUnwanted(game) && isRecord(game, declaration),
  );

/** Every result, race, run of days and tally. People keep what they have earned. */
export const eraseRecords = () =>
  eraseAllOf(
    [results, replays, savedGames, damagedResults, contests, firstAttempts, playedDays, allSeries],
    isRecord,
  );

/**
 * A finished game's slot is one: left behind, it would make today's deal a repeat.
 * @param {any} record
 * @param {Declaration<any>} declaration
 */
function isRecord(record, declaration) {
  if (declaration === savedGames.declaration) return record.over;
  return declaration !== allSeries.declaration || record.kind === "sitting";
}

/**
 * Empties these collections.
 * @param {{ declaration: Declaration<any> }[]} collections
 * @param {(record: any, declaration: Declaration<any>) => boolean} [isUnwanted]
 */
export const eraseAllOf = (collections, isUnwanted = () => true) =>
  rewrite(
    (declaration) => collections.some((kept) => kept.declaration === declaration),
    (contents) => dropWhere(contents, isUnwanted),
  );

/** What cannot be read goes too. */
export async function eraseEverything() {
  if (connect()) {
    await removeOldDatabases();
    await transact("readwrite", async (rows) => rows.clear());
  }
  dropAll();
  tellOtherTabs(COLLECTIONS.map(({ declaration }) => declaration.name));
  for (const key of keysStartingWith("")) {
    release(key);
    writeText(key, null);
  }
  forgetTab();
  tell(undefined);
}
