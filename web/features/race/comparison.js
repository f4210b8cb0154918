// The two games of a race side by side, with a field for the friend's name.
import { html, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { note } from "../../ui/controls.js";
import { countsTable } from "../../ui/lists.js";
import { redrawScreen, say } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { duration } from "../../words/phrases.js";
import { cleanName, isTooLong, MOST_CHARACTERS } from "../people/index.js";
import { friendName, friendsIn, headToHead, outcomeText, reasonText } from "./phrases.js";
import { keepContest, readContests } from "./storage.js";
import "./race.css";

/** @import { Content } from "../../ui/screens.js" */
/** @import { Contest } from "./types.js" */

/** Content that is made anew whenever its screen is drawn, even a screen of another feature's. */
export const redrawn = directive(
  class extends Directive {
    render = (/** @type {() => Content} */ draw) => draw();
  },
);

/** @param {Contest} contest */
function figuresOf(contest) {
  const { result, status } = words;
  const runs = [contest.own, contest.rival];
  return countsTable(
    ["", status.you, friendName(contest)],
    [
      [result.time, ...runs.map(({ ms, cleared }) => (cleared ? duration(ms) : status.timeUp))],
      [status.turns, ...runs.map(({ turns }) => `${turns}`)],
      [status.pairs, ...runs.map(({ pairs }) => `${pairs}`)],
    ],
  );
}

/**
 * Stores a race, and shows it.
 * @param {Contest} contest
 * @param {() => Content} [more] Below the figures.
 * @returns {Promise<Content>}
 */
export async function comparisonOf(contest, more) {
  /** Undefined while they cannot be stored. @type {Contest[] | undefined} */
  let all;

  async function store() {
    try {
      contest = await keepContest(contest);
      all = await readContests();
    } catch {
      all = undefined;
    }
  }

  /** @param {{ target: HTMLInputElement }} event */
  async function named({ target }) {
    say(isTooLong(target.value) && words.race.nameCut(MOST_CHARACTERS));
    target.value = cleanName(target.value);
    contest = { ...contest, friend: target.value, namedAt: Date.now() };
    await store();
    redrawScreen();
  }

  /** @param {Contest[]} contests */
  const naming = (contests) => html`
    <label class="friend">${words.race.friendsName}<input type="text" list="race-friends" autocomplete="off" .value=${contest.friend} @change=${named}></label>
    <datalist id="race-friends">${friendsIn(contests).map((name) => html`<option value=${name}></option>`)}</datalist>
    <p class="head-to-head" role="status">${contest.friend && headToHead(contests, contest.friend)}</p>`;

  await store();
  return redrawn(
    () => html`<section class="race" data-race=${contest.outcome} data-decided-by=${contest.decidedBy ?? nothing}>
      <h3>${outcomeText(contest)}</h3>
      <p>${reasonText(contest)}</p>
      ${figuresOf(contest)}${more?.()}${all ? naming(all) : note(words.race.notSaved)}
    </section>`,
  );
}
