// The two games of a race side by side, with a field for the friend's name.
import { html, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { cleanName, isTooLong, MOST_CHARACTERS } from "../../household/names.js";
import { everyone, people, personCalled, shownName } from "../../household/people.js";
import { contests, raceKey } from "../../household/races.js";
import { faceOf } from "../../household/who/index.js";
import { countsTable } from "../../ui/lists.js";
import { redrawScreen, say } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { duration } from "../../words/phrases.js";
import {
  friendName,
  headToHead,
  namedFriend,
  outcomeText,
  ownName,
  reasonText,
} from "./phrases.js";
import "./race.css";

/** @import { Content } from "../../ui/screens.js" */
/** @import { Contest } from "../../household/races.js" */

/** Content that is made anew whenever its screen is drawn, even a screen of another feature's. */
export const redrawn = directive(
  class extends Directive {
    render = (/** @type {() => Content} */ draw) => draw();
  },
);

/** @param {Contest} contest */
export function figuresOf(contest, names = [ownName(contest), friendName(contest)]) {
  const { result, status } = words;
  const runs = [contest.own, contest.rival];
  return countsTable(
    ["", ...names],
    [
      [result.time, ...runs.map(({ ms, cleared }) => (cleared ? duration(ms) : status.timeUp))],
      [status.turns, ...runs.map(({ turns }) => `${turns}`)],
      [status.pairs, ...runs.map(({ pairs }) => `${pairs}`)],
    ],
  );
}

/** Above their columns. @param {Contest} contest */
function facesOf(contest) {
  /** @type {(person: string | null | undefined, name: string, hasWon: boolean) => unknown} */
  const face = (person, name, hasWon) =>
    html`<span>${faceOf((person && people.get(person)) || { name, animal: null }, hasWon ? "glad" : "kind")}</span>`;
  const { person, friend, outcome } = contest;
  return html`<div class="race-faces" aria-hidden="true">${face(person, words.status.you, outcome === "won")}${face(friend?.person, friend?.name ?? words.race.friend, outcome === "lost")}</div>`;
}

/**
 * Stores a race, and shows it.
 * @param {Contest} contest
 * @param {() => Content} [more] Below the figures.
 * @returns {Promise<Content>}
 */
export async function comparisonOf(contest, more) {
  const key = raceKey(contest.person, contest.code);
  /** @type {Contest[]} */
  let all = [];

  /** @param {(stored: Contest) => Contest} change */
  async function store(change) {
    const given = contest;
    contests.update(key, (stored) => change(stored ?? given));
    // Without the earlier races, this one is still shown.
    all = await contests.all().catch(() => []);
    contest = all.find((one) => raceKey(one.person, one.code) === key) ?? change(contest);
  }

  /** @param {{ target: HTMLInputElement }} event */
  async function named({ target }) {
    say(isTooLong(target.value) && words.race.nameCut(MOST_CHARACTERS));
    const name = cleanName(target.value);
    const person = personCalled(name)?.id;
    const friend = person && person !== contest.person ? { person } : { name };
    target.value = name;
    await store((stored) => ({ ...stored, friend: name ? friend : undefined }));
    redrawScreen();
  }

  function naming() {
    const housemates = everyone().filter(({ id, name }) => name && id !== contest.person);
    const names = new Set([...all.map(namedFriend), ...housemates.map(shownName)].filter(Boolean));
    return html`
      <label class="friend">${words.race.friendsName}<input type="text" list="race-friends" autocomplete="off" .value=${namedFriend(contest)} @change=${named}></label>
      <datalist id="race-friends">${[...names].map((name) => html`<option value=${name}></option>`)}</datalist>
      <p class="race-tally" role="status">${contest.friend && all.length > 0 ? headToHead(all, contest) : ""}</p>`;
  }

  await store((stored) => stored);
  return redrawn(
    () => html`<section class="race" data-race=${contest.outcome} data-decided-by=${contest.decidedBy ?? nothing}>
      <h3>${outcomeText(contest)}</h3>
      <p>${reasonText(contest)}</p>
      ${facesOf(contest)}${figuresOf(contest)}${more?.()}${naming()}
    </section>`,
  );
}
