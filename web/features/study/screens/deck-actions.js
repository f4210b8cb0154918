// This feature's part of a deck's own screen.
import { html, nothing } from "lit-html";
import { everyone } from "../../../household/people.js";
import { whoPlays } from "../../../household/who/index.js";
import { entry } from "../../../ui/controls.js";
import { words } from "../../../words/language.js";
import { startDrill } from "../drill.js";
import { canBeStudied, progressOf } from "../progress.js";
import { showCourse } from "./course.js";
import { knownView, workText } from "./parts.js";

/** @import { Deck } from "../../../household/decks/index.js" */

const SECONDS = 60;

/** @param {(person: string) => unknown} goOn */
const asking = (goOn) => async () => {
  const person = await whoPlays();
  if (person) await goOn(person);
};

/** With several people, whose it would be is not known yet. @param {Deck} deck */
async function onlyProgress(deck) {
  const [only, another] = everyone();
  if (!only || another) return undefined;
  const progress = await progressOf(only.id, deck).catch(() => undefined);
  return progress?.byWeakness.length ? [workText(progress), knownView(progress)] : undefined;
}

/** @type {import("../../../table/index.js").Hooks["deckActions"]} */
export async function deckActions(table, deck, place) {
  if (place !== "deck") return nothing;
  const said = words.study;
  /** @param {number} [seconds] */
  const play = (seconds) =>
    asking((person) => startDrill(table, person, deck, { way: "face-up", seconds }));
  const faceUp = entry(said.faceUp, said.faceUpDetail, play());
  if (!canBeStudied(deck)) return deck.rows.length > 1 ? faceUp : nothing;
  const details = (await onlyProgress(deck)) ?? said.todayDetail;
  const course = asking((person) => showCourse(table, person, deck));
  const timed = entry(said.timed, said.timedDetail(SECONDS), play(SECONDS));
  return html`<div class="study-ways">${entry(said.today, details, course)}${faceUp}${timed}</div>`;
}
