// Everything that this device stores. Backup, restore, erasure and expiry are each a loop over this list.
import { belts } from "./belts.js";
import { desk, homework, tasks } from "./classes/homework.js";
import { assignments, classes, entries, notices } from "./classes/teaching.js";
import { playedDays } from "./days.js";
import { deckCopies, deckDrafts, deckPhotos, library } from "./decks/storage/collections.js";
import { people } from "./people.js";
import { puzzleAnswers } from "./puzzles.js";
import { contests, firstAttempts } from "./races.js";
import { damagedResults, replays, results } from "./results/collections.js";
import { keptRooms, roomDecks } from "./rooms/index.js";
import { savedGames } from "./saved-games.js";
import { allSeries } from "./series.js";
import { chores, settings } from "./settings.js";
import { unsentSetups } from "./setups.js";
import { stickerScenes } from "./sticker-scenes.js";
import { wordAnswers, wordPaces } from "./study/answers.js";
import { wordRests } from "./study/due.js";

/** @type {import("./store/whole.js").Kept[]} */
export const COLLECTIONS = [
  settings,
  chores,
  people,

  savedGames,
  allSeries,
  unsentSetups,
  playedDays,
  belts,
  puzzleAnswers,
  stickerScenes,

  results,
  replays,
  damagedResults,

  contests,
  firstAttempts,

  keptRooms,
  roomDecks,

  library,
  deckDrafts,
  // Each is needed only for the sake of those above it, and so expires after them.
  deckCopies,
  deckPhotos,

  wordAnswers,
  wordPaces,
  wordRests,

  classes,
  assignments,
  entries,
  notices,
  homework,
  tasks,
  desk,
];
