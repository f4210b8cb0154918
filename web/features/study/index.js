// Learning a deck's words: today's rounds, each word's progress, and drills.
import { svg } from "lit-html";
import { card, path, scene } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { facesOf, titleOf } from "../decks/index.js";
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
  table.on("changed", (events) => events.some(({ type }) => type === "end") && noteGame(table));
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
  const evidence = table.engine.evidence();
  // Twins have no words to get wrong.
  const hasWords = table.game.deck?.rows.some(([front, back]) => front !== back);
  // Practising would leave the others in a room waiting.
  if (
    !hasWords ||
    table.game.activity?.feature === "room" ||
    "error" in evidence ||
    !evidence.some(({ misses }) => misses > 0)
  )
    return;
  return { actions: button(words.study.practise, () => practiseMissed(table, evidence)) };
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
        path("ink", "m39 25 4 5 8-10"),
      ),
      take: () => openToday(table, waiting),
    },
  ];
}

/** @type {Hooks["rules"]} */
export const rules = () => [words.study.today, words.study.rules];

/** @type {Hooks["forgetPerson"]} */
export function forgetPerson(person) {
  learners.set(learners.get().filter((other) => other !== person));
  return forget(person);
}

/** @type {Hooks["backup"]} */
export const backup = { key: "study", write: writeBackup, merge: mergeBackup };
