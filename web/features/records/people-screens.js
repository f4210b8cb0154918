import { Engine } from "../../engine/index.js";
import { note, onEnter, section } from "../../ui/controls.js";
import { button, node } from "../../ui/dom.js";
import { figures } from "../../ui/figures.js";
import { confirmThen, pagedList, storedBox } from "../../ui/lists.js";
import { openModal, sayInModal } from "../../ui/modal.js";
import { words } from "../../words/language.js";
import { levelName } from "../../words/phrases.js";
import { personName } from "../../words/record-phrases.js";
import { careerOf, cleanName, personNamed, renamed } from "../people/index.js";
import { archive } from "./index.js";
import { progressView } from "./progress.js";
import { openRecords } from "./screen.js";

/** @import { App } from "../../table/app.js" */

/** @param {string[]} recalls */
function rankText(recalls) {
  const { noRank, provisional } = words.records.people;
  const progress = Engine.rankOf(recalls);
  if ("error" in progress || !progress.rank) return noRank;
  return progress.provisional ? provisional(levelName(progress.rank)) : levelName(progress.rank);
}

/** Those who have finished a game, and then those who have only been named. */
async function everyone() {
  const players = await archive.people();
  const newcomers = (await archive.namesUsed())
    .filter((name) => !players.some((person) => person.name === name))
    .map((name) => ({ name, recalls: [] }));
  return [...players, ...newcomers];
}

/** @param {App} app */
export function openPeople(app) {
  const { title, hint } = words.records.people;
  /** @param {{ name: string, recalls: string[] }} person */
  const row = ({ name, recalls }) => [
    button(
      { class: "entry", click: () => openPerson(app, name) },
      personName(name),
      node("small", {}, rankText(recalls)),
    ),
  ];
  const { box } = storedBox(async () => [
    pagedList(await everyone(), row, { kind: "games", first: 12 }),
  ]);
  const back = button({ click: () => openRecords(app) }, words.records.back);
  openModal({ kind: "people", title, content: [box, note(hint)], actions: [back] });
}

/**
 * @param {App} app
 * @param {string} from
 * @param {string | null} to
 */
async function rename(app, from, to) {
  await archive.rename(from, to);
  app.saved.rename(renamed(app.game.typedNames, from, to));
  if (to === null) openPeople(app);
  else openPerson(app, to);
}

/**
 * @param {App} app
 * @param {string} name
 */
function changes(app, name) {
  const { people } = words.records;
  const input = node("input", { value: name, autocomplete: "off" });
  onEnter(input, submit);
  async function submit() {
    const typed = cleanName(input.value);
    const to = personNamed(typed);
    if (!typed) return sayInModal(people.needsName);
    if (to === name) return;
    if ((await everyone()).some((person) => person.name === to)) {
      const question = people.askJoin(personName(name), personName(to));
      confirmThen(question, people.join, () => rename(app, name, to));
    } else {
      await rename(app, name, to).catch(() => sayInModal(words.records.unchanged));
    }
  }
  const remove = () =>
    confirmThen(people.askRemove(personName(name)), words.records.doDelete, () =>
      rename(app, name, null),
    );
  return node(
    "details",
    {},
    node("summary", {}, people.change),
    node(
      "div",
      { class: "button-row" },
      node("label", {}, people.name, input),
      button({ click: submit }, people.rename),
    ),
    button({ class: "quiet", click: remove }, people.remove),
  );
}

/**
 * @param {App} app
 * @param {string} name
 */
function openPerson(app, name) {
  const { records } = words;
  const { box } = storedBox(async () => {
    const { games, tally, against } = careerOf(name, (await archive.results()).results);
    /** @param {[string, typeof tally]} meeting */
    const row = ([other, score]) => [
      personName(other),
      " ",
      node("span", {}, records.score(score)),
    ];
    return [
      figures([
        [records.games, `${games}`],
        tally.won + tally.lost + tally.drawn > 0 && [records.tally, records.score(tally)],
      ]),
      progressView(await archive.recallsOf(name)),
      against.size > 0 &&
        section(records.people.against, pagedList([...against], row, { kind: "days", first: 8 })),
      changes(app, name),
    ];
  });
  const back = button({ click: () => openPeople(app) }, records.back);
  openModal({ kind: "people", title: personName(name), content: [box], actions: [back] });
}
