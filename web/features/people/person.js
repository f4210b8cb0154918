// One person: who they are, how they have played, and the way to merge or remove them.
import { html, nothing } from "lit-html";
import { Engine } from "../../engine/index.js";
import { mergePeople, removePerson } from "../../household/erasure.js";
import { cleanName, isTooLong, MOST_CHARACTERS } from "../../household/names.js";
import {
  AGES,
  changePerson,
  everyone,
  nameOf,
  people,
  personCalled,
} from "../../household/people.js";
import { allResults, progressOf } from "../../household/results/index.js";
import { animalChooser, animalsKnownBy, nameField, whoChooser } from "../../household/who/index.js";
import { button, section } from "../../ui/controls.js";
import { figures } from "../../ui/figures.js";
import { confirmThen, Loaded, Paged } from "../../ui/lists.js";
import { openScreen, say } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { forgettingCurve } from "./forgetting.js";

/** @import { Career } from "../../engine/series.js" */
/** @import { Person } from "../../household/people.js" */

/** @param {Career} career @param {Paged} list */
function careerView({ games, withOthers, against }, list) {
  const { records, people: said } = words;
  /** @param {Career["against"][number]} met */
  const row = ({ person, meetings }) =>
    html`${nameOf(person)} <span>${records.score(meetings)}</span>`;
  const { won, lost, drawn } = withOthers;
  if (games === 0) return nothing;
  return [
    figures([
      [records.games, `${games}`],
      won + lost + drawn > 0 && [records.tally, records.score(withOthers)],
    ]),
    against.length > 0 ? section(said.against, list.view(against, row)) : nothing,
  ];
}

/** @param {string} id */
export function openPerson(id) {
  let typed = people.get(id)?.name ?? "";
  const meetings = new Paged("days", 8);
  const stored = new Loaded(async () => ({
    career: Engine.career(id, await allResults()),
    progress: await progressOf(id),
  }));

  /** @param {Partial<Person>} changes */
  function change(changes) {
    changePerson(id, changes);
    screen.redraw();
  }

  /** @param {string} question @param {string} yes @param {() => Promise<void>} act @param {string} done */
  const leaveBy = (question, yes, act, done) =>
    confirmThen(question, yes, async () => {
      await act();
      screen.close();
      say(done);
    });

  /** @param {string} heir */
  function merge(heir) {
    const { askMerge, merge, merged } = words.people;
    const [from, into] = [nameOf(id), nameOf(heir)];
    leaveBy(askMerge(from, into), merge, () => mergePeople(id, heir), merged(from, into));
  }

  function remove() {
    const { askRemove, removed } = words.people;
    leaveBy(askRemove(nameOf(id)), words.records.doDelete, () => removePerson(id), removed);
  }

  function rename() {
    const name = cleanName(typed);
    if (isTooLong(typed)) return say(words.people.tooLong(MOST_CHARACTERS));
    if (!name && !people.get(id)?.animal) return say(words.people.needsNameOrAnimal);
    const namesake = name ? personCalled(name) : undefined;
    if (namesake && namesake.id !== id) return merge(namesake.id);
    change({ name });
    say(words.people.renamed);
  }

  /** A name that was typed and left stays too, unless it would need a question. */
  function keepTyped() {
    const [name, person] = [cleanName(typed), people.get(id)];
    if (person && name && name !== person.name && !isTooLong(typed) && !personCalled(name))
      changePerson(id, { name });
  }

  /** @param {Person} person */
  function content({ animal, age }) {
    const said = words.people;
    const others = everyone().filter((other) => other.id !== id);
    const ages = AGES.map(
      (one) =>
        html`<button type="button" aria-pressed=${one === age} @click=${() => change({ age: one === age ? null : one })}>${words.setup.ages[one]}</button>`,
    );
    const merging = html`<details><summary>${said.sameAs}</summary>${whoChooser({ among: others, choose: merge, label: said.sameAs })}</details>`;
    return [
      html`<div class="button-row">${nameField(typed, (text) => (typed = text), rename)}${button(said.rename, rename)}</div>`,
      animalChooser({
        chosen: animal,
        choose: (chosen) => change({ animal: chosen }),
        taken: animalsKnownBy(others),
      }),
      html`<div class="button-row ages" role="group" aria-label=${said.age}>${ages}</div>`,
      stored.view(({ career, progress }) => [
        careerView(career, meetings),
        forgettingCurve(progress.curve),
      ]),
      others.length > 0 ? merging : nothing,
      button(said.remove, remove, "grave"),
    ];
  }

  const screen = openScreen({
    kind: "people",
    title: () => nameOf(id),
    content: () => [people.get(id) ?? []].flat().map(content),
    shown: stored.reload,
    closed: keepTyped,
  });
}
