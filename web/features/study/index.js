// Learning a deck's words: today's rounds, each word's progress, and drills.
import { svg } from "lit-html";
import { hasWords, titleOf } from "../../household/decks/index.js";
import { card, path, scene } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { facesOf } from "../decks/index.js";
import { hostDrill, practiseMissed } from "./drill.js";
import { learners } from "./learner.js";
import { noteGame } from "./progress.js";
import { deckOn, reopenRound } from "./rounds.js";
import { openToday, waitingDeck } from "./screens/decks.js";
import { forget, mergeBackup, writeBackup } from "./storage.js";
import { hostToday, reopenToday } from "./today.js";

/** @import { Activity, Hooks } from "../../table/index.js" */
/** @import { Drill } from "./drill.js" */

export {
  deckSection as deckActions,
  deckShortcut,
  deckSmallPrint as deckDetail,
} from "./screens/decks.js";

/** @param {Activity} round @returns {round is import("./today.js").Today} */
const isToday = (round) => round.kind === "today";

/** @type {Hooks["start"]} */
export function start(table) {
  table.on("changed", (events) => noteGame(table, events));
  table.on("dealt", () => {
    const { activity } = table.game;
    if (activity?.feature !== "study" || activity.kind !== "listening") return;
    table.amend({ faces: facesOf(deckOn(table), { spoken: activity.spoken ? 1 : 0 }) });
  });
}

/** @type {Hooks["open"]} */
export const open = (table) => openToday(table);

/** @type {Hooks["host"]} */
export const host = (table, round) =>
  isToday(round) ? hostToday(table, round) : hostDrill(table, /** @type {Drill} */ (round));

/** @type {Hooks["reopen"]} */
export const reopen = (table, round) =>
  table.game.deck &&
  (isToday(round) ? reopenToday(table, round) : reopenRound(table, /** @type {Drill} */ (round)));

/** @type {Hooks["ending"]} */
export function ending(table) {
  const { deck, view, typedNames, activity } = table.game;
  const evidence = table.engine.evidence();
  // Practising would leave the others in a room waiting.
  if (!deck || !hasWords(deck) || activity?.feature === "room" || "error" in evidence) return;
  const played = evidence.map(({ number }) => number - 1);
  const missed = played.filter((_, place) => evidence[place].misses > 0);
  const names = view.scores.length === 1 ? typedNames : [];
  const practise = () => practiseMissed(table, deck, names, missed, played);
  return missed.length > 0 ? { actions: button(words.study.practise, practise) } : undefined;
}

/** @param {string} text */
const letter = (text) => svg`<text y="6" font-size="17" font-weight="700">${text}</text>`;

/** @type {Hooks["menu"]} */
export function menu(table) {
  const waiting = waitingDeck();
  return [
    {
      group: "learn",
      order: 1,
      title: words.study.today,
      detail: waiting.then((found) => (found ? titleOf(found.deck) : "")),
      art: scene(
        card(22, -6, letter("あ")),
        card(68, 6, letter("a")),
        path("ink on-felt", "m39 25 4 5 8-10"),
      ),
      take: () => openToday(table, waiting),
    },
  ];
}

/** @type {Hooks["forgetPerson"]} */
export function forgetPerson(person) {
  learners.set(learners.get().filter((other) => other !== person));
  return forget(person);
}

/** @type {Hooks["backup"]} */
export const backup = { key: "study", write: writeBackup, merge: mergeBackup };
