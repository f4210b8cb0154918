// One file that holds the whole household. Everything here rejects if storage cannot be read.
import { COLLECTIONS } from "../collections.js";
import { dropWhere, mergeContents, passOn, rowsIn } from "../contents.js";
import { people } from "../people.js";
import { results } from "../results/collections.js";
import { recordWaitingGames } from "../results/recording.js";
import { savedGames } from "../saved-games.js";
import { chores } from "../settings.js";
import { Collection } from "../store/collection.js";
import { askToPersist, connect } from "../store/database.js";
import { ready } from "../store/readiness.js";
import { changeWhole, readWhole } from "../store/whole.js";
import { whoIsWho } from "./who.js";

/** @import { Contents } from "../store/store.js" */
/** @import { Progress } from "./file.js" */
/** @typedef {import("./who.js").Doubt} Doubt */

export { MOST_BYTES, readBackupFile, writeBackupFile } from "./file.js";

const MUCH_TO_LOSE = 50;
const RECENT_MS = 30 * 86_400_000;

/** @param {import("../store/whole.js").Kept[]} collections */
async function read(collections) {
  if (connect()) await ready();
  await recordWaitingGames();
  return readWhole(collections);
}

/** All that goes in a backup, with the changes that have yet to be stored. */
export async function contentsToBackUp() {
  const contents = await read(COLLECTIONS);
  dropWhere(contents, (record, { isBackedUp }) => isBackedUp?.(record) === false);
  return contents;
}

export async function holdsPupilNames() {
  const contents = await read(COLLECTIONS.filter(({ declaration }) => declaration.holdsPupilNames));
  return [...contents].some(([{ holdsPupilNames }, rows]) =>
    [...rows.values()].some(({ value }) => holdsPupilNames?.(value)),
  );
}

/** A time in the future counts as now. */
export function lastBackup() {
  const at = chores.get("backup")?.at;
  if (at !== undefined && at > Date.now()) noteBackup();
  return at && Math.min(at, Date.now());
}

export const noteBackup = () => chores.put({ chore: "backup", at: Date.now() });

/** Whether there is much to lose, and no recent backup. */
export async function isBackupDue() {
  if (Date.now() - (lastBackup() ?? 0) < RECENT_MS) return false;
  const worths = COLLECTIONS.map(async (collection) => {
    const { worth } = collection.declaration;
    if (!worth) return 0;
    return (
      worth * (collection instanceof Collection ? await collection.count() : collection.rows().size)
    );
  });
  return (await Promise.all(worths)).reduce((sum, worth) => sum + worth) >= MUCH_TO_LOSE;
}

/** Which of a file's people are known here, and which have to be asked about. @param {Contents} file */
export const peopleOfBackup = async (file) => whoIsWho(await read([people, results]), file);

/** A game that was in play when the file was made may have ended here since. @param {Contents} file */
async function dropFinishedSince(file) {
  const games = rowsIn(file, savedGames);
  for (const [slot, { value }] of games) {
    const outcome = (await results.get(value.id))?.outcome;
    if (outcome && outcome !== "begun") games.delete(slot);
  }
}

/**
 * Merges all of it or, by rejecting, none.
 * @param {Contents} file
 * @param {Map<string, string>} same The id here of each of its people who is known.
 * @param {Progress} [progress]
 * @returns {Promise<Map<string, number>>} How many records of each collection brought something new.
 */
export async function restore(file, same, progress) {
  await ready();
  const given = new Map([...file].map(([declaration, rows]) => [declaration, new Map(rows)]));
  passOn(given, (id) => same.get(id) ?? id);
  await dropFinishedSince(given);
  let counts = new Map();
  const concerned = COLLECTIONS.filter(({ declaration }) => given.has(declaration));
  await changeWhole(concerned, (contents) => (counts = mergeContents(contents, given)), progress);
  askToPersist();
  return counts;
}
