// A household's backup, made with the page's own engine and formats.
import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeBackupFile } from "../../../web/household/backup/file.js";
import { mergeRow } from "../../../web/household/contents.js";
import { makeDeck } from "../../../web/household/decks/deck.js";
import { deckPhotos, library } from "../../../web/household/decks/storage/collections.js";
import { pack } from "../../../web/household/decks/storage/packing.js";
import { people } from "../../../web/household/people.js";
import { REPLAYS_KEPT, replays, results } from "../../../web/household/results/collections.js";
import { resultOf } from "../../../web/household/results/recording.js";
import { newId } from "../../../web/platform/ids.js";
import { Engine } from "../../lib/engine.js";
import { ROOT } from "../../lib/run.js";

/** @import { Row } from "../../../web/household/decks/deck.js" */

/** Half of the results are of this setup, and the rest against a computer. */
export const COMMONEST = "players=human&cards=6";
const USUAL = { results: 500, wordDecks: 1, photoDecks: 1 };
const [WORDS, PHOTOS, PHOTO_BYTES] = [100, 30, 40_000];

/** A game whose person picks at random. @param {string} query @param {number} deal */
function playedSave(query, deal) {
  const engine = new Engine();
  engine.start(query, deal);
  for (let view = engine.view(); !view.over; view = engine.view()) {
    engine.flip(Math.floor(Math.random() * view.cards.length));
    engine.advance(700);
  }
  return engine.save();
}

/** @param {string} person @param {number} count */
const gamesOf = (person, count) =>
  Array.from({ length: count }, (_, n) => ({
    id: newId(),
    at: Date.now() - n * 3_600_000,
    save: playedSave(n % 2 ? COMMONEST : "players=human,normal&cards=12", n + 1),
    seats: n % 2 ? [{ person }] : [{ person }, { computer: "normal" }],
  }));

/** @type {(rows: number, front: (row: number) => Row[0]) => (_: unknown, n: number) => ReturnType<typeof pack>} */
const deckWith = (rows, front) => (_, n) =>
  pack(
    makeDeck(
      `${rows} rows, number ${n}`,
      Array.from({ length: rows }, (_, row) => [front(row), `語 ${row}`]),
    ),
  );

/** Never drawn, so any bytes will do. */
const photo = () => ({
  photo: `data:image/jpeg;base64,${randomBytes(PHOTO_BYTES).toString("base64")}`,
});

/**
 * Gives the file's path.
 * @param {number} times As much as a usual household has.
 */
export async function writeBackup(times) {
  const contents = new Map();
  /** @type {(collection: { declaration: any }, value: unknown) => unknown} */
  const add = ({ declaration }, value) =>
    mergeRow(contents, declaration, { value, changed: Date.now() });

  const person = { id: newId(), name: "さくら", animal: "cat", age: null };
  add(people, person);
  const games = gamesOf(person.id, times * USUAL.results);
  for (const game of games) add(results, resultOf(game));
  for (const game of games.slice(0, REPLAYS_KEPT)) add(replays, game);
  for (const { packed, photos } of [
    ...Array.from(
      { length: times * USUAL.wordDecks },
      deckWith(WORDS, (row) => `word ${row}`),
    ),
    ...Array.from({ length: times * USUAL.photoDecks }, deckWith(PHOTOS, photo)),
  ]) {
    const entry = { deck: packed, versions: [packed.id], isOwn: true, received: 0 };
    add(library, { lineage: packed.lineage, entries: [entry] });
    for (const one of photos) add(deckPhotos, one);
  }

  const path = join(ROOT, "build/bench", `household-${times}.json`);
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(path, await (await writeBackupFile(contents)).text());
  return path;
}
