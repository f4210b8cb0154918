// Class work, from when each assignment had a list of its own and a tablet kept all work under one key.
import { Engine } from "../../engine/index.js";
import { isCount, isText, isTextList, shaped } from "../../platform/shapes.js";
import {
  assignments,
  attemptSeries,
  classes,
  entries,
  homework,
  readRoster,
  tasks,
} from "../classes/index.js";
import { isKeys } from "../classes/set-work.js";
import { fingerprint } from "../decks/index.js";
import { cleanName } from "../names.js";
import { savedGames } from "../saved-games.js";
import { allSeries } from "../series.js";

/** @import { Keep } from "./conversion.js" */

const isBegun = shaped({ deal: isCount, moves: isTextList });

/** Assignments with the same pupils come to share a class. @param {unknown} text @param {Keep} keep */
function convertList(text, keep) {
  const rows = (isText(text) ? text : "")
    .split(/[\r\n]+/)
    .map((line) => line.split(/[\t,]/).map((cell) => cell.replaceAll('"', "").trim()))
    .filter((row) => row.some(Boolean));
  const pupils = readRoster(rows).pupils.map((listed, place) => ({ ...listed, id: `${place}` }));
  if (pupils.length === 0) return "";
  const id = fingerprint(JSON.stringify(pupils));
  keep(classes, { id, name: "", pupils, spellings: {} });
  return id;
}

/** @param {any} key @param {any} entry @param {Keep} keep */
function convertEntry(key, { name, at, attempts, removedAt }, keep) {
  if (!isText(name) || !Array.isArray(attempts)) return;
  const tries = removedAt ?? attempts.at(-1)?.number;
  // One with no attempt said only that a pupil had joined.
  if (!tries) return;
  const [assignment, sender] = key;
  keep(entries, { assignment, sender, name: cleanName(name), at, tries, marks: attempts });
}

/**
 * @param {import("../series.js").Series} series
 * @param {{ moves: string[], save?: string }} begun Its finished rounds, and the one in play.
 * @param {Keep} keep
 */
function convertAttempt(series, { moves, save = "" }, keep) {
  const { id, seats } = series;
  const played = {
    query: null,
    seats: Engine.seatIds(seats),
    winners: [],
    turns: 0,
    finished: true,
  };
  const games = moves.map((round, at) => ({ ...played, id: `${id}-${at}`, at, moves: round }));
  keep(allSeries, { ...series, games }, Date.now());
  const view = Engine.inspect(save);
  if (view.error) return;
  const { over, turns, setup } = view;
  const saved = { slot: id, id, at: Date.now(), over, turns, query: setup.query, daily: null };
  keep(savedGames, { ...saved, save, seats, series: id, isPrivate: true }, Date.now());
}

/** @param {any} work @param {Keep} keep */
function convertWork(work, keep) {
  const { teacher, terms, title, keys, name, attempts, begun, at = 0, received, refused } = work;
  if (!Array.isArray(attempts) || !attempts.every(Array.isArray)) return;
  keep(tasks, { id: teacher, terms, title }, Date.now());
  const converted = {
    task: teacher,
    keys,
    name,
    attempts: attempts.map(([, deal, ...rounds]) => ({ deal, rounds })),
    at,
    received,
    ...(refused && { refused }),
    // She was shown no pictures, and the device has gone to somebody else since.
    ...(work.putAway !== undefined && { pictures: [] }),
  };
  keep(homework, converted, Date.now());
  if (isBegun(begun) && isKeys(keys))
    convertAttempt(attemptSeries(converted, begun.deal), begun, keep);
}

/** @type {import("./conversion.js").Converter} */
export function convertClasses(old, keep) {
  for (const assignment of old.values("classroom/assignments")) {
    const { classList, lesson: _, ...kept } = assignment ?? {};
    keep(assignments, { ...kept, classId: convertList(classList, keep), name: "" });
  }
  for (const [key, entry] of old.entries("classroom/entries")) convertEntry(key, entry ?? {}, keep);
  const works = old.keys.get("homework")?.works;
  for (const work of Array.isArray(works) ? works : []) convertWork(work ?? {}, keep);
}
