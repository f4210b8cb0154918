// The path: who is beaten, who is next, and a friendly with any of them.
import { html, nothing } from "lit-html";
import { beltOf, dojoPathOf } from "../../household/belts.js";
import { isDeviceShared } from "../../household/people.js";
import { newSeries } from "../../household/series.js";
import { whoChooser, whoPlays } from "../../household/who/index.js";
import { entry, note } from "../../ui/controls.js";
import { belt, beltColour } from "../../ui/portraits/belt.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { levelName } from "../../words/phrases.js";
import { robot } from "../characters/index.js";
import { lookSample } from "../looks/index.js";
import { lastChallenger, play } from "./games.js";
import { lookOf, openPrizes } from "./prizes.js";
import "./dojo.css";

/** @import { DojoPath, DojoStep } from "../../engine/dojo.js" */
/** @import { Table } from "../../table/index.js" */

/** @param {string | undefined} person @param {DojoPath} path */
function standing(person, { place, steps }) {
  const { dojo } = words;
  const held = beltOf(person);
  const { level, state } = steps[place.next];
  const terms =
    state === "next"
      ? dojo.winsFor(levelName(level), place.winsNeeded - place.wins)
      : dojo.allBeaten;
  return html`<div class="dojo-standing">
    ${held ? belt(held) : nothing}
    <p><b>${held ? dojo.belt(levelName(held)) : dojo.noBelt}</b>${terms}</p>
  </div>`;
}

/** @param {DojoStep} step @param {() => unknown} choose */
function stepView({ level, cards, prize, state }, choose) {
  const { dojo, cast, comma } = words;
  const facts = [cast[level], levelName(level), dojo.cards(cards), dojo.states[state]];
  const brings = prize && state !== "beaten" && dojo.brings(words.looks[prize.kind].title);
  return html`<li data-step=${state} .style=${`--belt:${beltColour(level)}`}>
    <button type="button" data-level=${level} aria-label=${[...facts, brings || []].flat().join(comma)} aria-current=${state === "next" ? "step" : nothing} @click=${choose}>
      <span class="dojo-face">${robot(level, state === "beaten" ? "kind" : "calm")}</span>
      ${brings ? html`<span class="dojo-prize">${lookSample(prize.kind, lookOf(prize))}</span>` : nothing}
      <b>${cast[level]}</b> <small>${levelName(level)}</small>
    </button>
  </li>`;
}

/** The one place where the estimate of a person's memory chooses their opponent. @param {Table} table @param {string} [known] */
async function playJustRight(table, known) {
  const seats = [{ person: known ?? (await whoPlays()) }, { computer: "just-right" }];
  await table.play(newSeries("sitting", seats, { query: "", evensUp: false }));
}

/** @param {Table} table */
export function openPath(table) {
  let person = lastChallenger();
  /** @param {string} id */
  function choose(id) {
    person = id;
    screen.redraw();
  }

  function content() {
    const { dojo } = words;
    const path = dojoPathOf(person);
    const steps = path.steps.map((one, step) =>
      stepView(one, () => play(table, person, step === path.place.next ? {} : { step })),
    );
    return [
      isDeviceShared() ? whoChooser({ choose, chosen: [`${person}`], canAdd: true }) : nothing,
      standing(person, path),
      html`<div class="dojo-ways">
        ${entry(dojo.justRight, dojo.justRightHint, () => playJustRight(table, person))}
        ${entry(dojo.prizes, dojo.prizesHint, openPrizes)}
      </div>`,
      note(dojo.friendlies),
      html`<ol class="dojo-path">${steps}</ol>`,
    ];
  }

  function challenge() {
    const { place, steps } = dojoPathOf(person);
    const label = words.dojo.challenge(words.cast[steps[place.next].level]);
    return html`<button type="button" class="primary" data-dojo-play @click=${() => play(table, person)}>${label}</button>`;
  }

  const screen = openScreen({
    kind: "dojo",
    mark: "dojo",
    title: () => words.dojo.title,
    content,
    actions: challenge,
  });
  document.querySelector('.dojo-path [aria-current="step"]')?.scrollIntoView({ block: "nearest" });
}
