// The form that sets a deck as work for a class.
import { html, nothing } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { assignments } from "../../../household/classes/index.js";
import { countPhotos, isBuiltIn, payloadOf, titleOf } from "../../../household/decks/index.js";
import { cleanName } from "../../../household/names.js";
import { chosenRelay } from "../../../platform/relay-address.js";
import { button, note, switchButton } from "../../../ui/controls.js";
import { relayChoice } from "../../../ui/relay-choice.js";
import { say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { pickDeck } from "../../decks/index.js";
import { keysOf } from "../envelope.js";
import { fold, row, selectField, textField, warning } from "../fields.js";
import { NO_CLASS, readClasses } from "../gradebook/books.js";
import { addClass } from "../gradebook/changes.js";
import { nameOfClass, rowText } from "../gradebook/phrases.js";
import { setWorkOf } from "../gradebook/setting.js";
import { LIMITS } from "../limits.js";
import { pupilsLink } from "../links.js";
import { openLiveScreen } from "../live-screen.js";
import { showAssignment } from "./assignment-screen.js";
import { ListField } from "./list-field.js";

/** @import { Class, Keys, SetWork } from "../../../household/classes/index.js" */
/** @import { Deck } from "../../../household/decks/index.js" */
/** @import { Table } from "../../../table/index.js" */

const NEW_CLASS = "new";

/** Her classes, and the one that she last set work for. */
async function readChoices() {
  const all = (await readClasses()).filter(({ schoolClass }) => schoolClass !== NO_CLASS);
  const [latest] = all.toSorted((one, other) => (other.set[0]?.at ?? 0) - (one.set[0]?.at ?? 0));
  return { named: all.map(({ schoolClass }) => schoolClass), usual: latest?.schoolClass.id };
}

/** Null if no link can carry it. @param {Keys} keys @param {SetWork} set */
async function linkOf(keys, { terms, deck }) {
  const payload = await payloadOf(deck);
  return payload || isBuiltIn(deck.id) ? pupilsLink({ keys, terms }, payload) : null;
}

/** @param {string | null} link */
function lengthView(link) {
  const said = words.classroom;
  if (link === null) return warning(said.noLink);
  return link.length > LIMITS.classroomLink
    ? warning(said.tooLong(link.length, LIMITS.classroomLink))
    : nothing;
}

/** @param {Table} table @param {string} [classId] */
export const chooseWork = (table, classId) =>
  pickDeck(table, {
    title: () => words.classroom.chooseDeck,
    refuse: (deck) => (countPhotos(deck.rows) > 0 ? words.classroom.noLink : undefined),
    take: (deck) => setWork(table, deck, classId),
  });

/** @param {Table} table @param {Deck} deck @param {string} [classId] */
export function setWork(table, deck, classId) {
  const keys = keysOf();
  const list = new ListField();
  const last = Math.min(deck.rows.length, LIMITS.words);
  const draft = {
    name: "",
    classId,
    className: "",
    from: 1,
    to: last,
    isFaceUp: true,
    usesRelay: true,
  };

  /** @param {Partial<typeof draft>} changes */
  function change(changes) {
    Object.assign(draft, changes);
    screen.redraw();
  }

  function usualName() {
    const isWhole = draft.from === 1 && draft.to === deck.rows.length;
    return isWhole ? titleOf(deck) : `${titleOf(deck)} (${draft.from || 1}–${draft.to || last})`;
  }
  const nameOf = () => cleanName(draft.name, LIMITS.title) || usualName();
  const relayOf = () => (draft.usesRelay && chosenRelay()) || "";
  const setOf = () => setWorkOf(deck, { ...draft, name: nameOf(), relay: relayOf() });

  /** @param {Class[]} named */
  async function create(named) {
    const said = words.classroom;
    const set = setOf();
    if (!set) return say(said.badRange(LIMITS.words));
    if (!(await linkOf(keys, set))) return say(said.noLink);
    const pupils = draft.classId === NEW_CLASS ? await list.pupils() : [];
    if (!pupils || !screen.isOpen) return;
    screen.close();
    const className =
      cleanName(draft.className, LIMITS.title) || said.numberedClass(named.length + 1);
    const classId = draft.classId === NEW_CLASS ? addClass(className, pupils) : `${draft.classId}`;
    assignments.put({ ...set, keys, classId, name: nameOf(), at: Date.now() });
    showAssignment(table, keys.id);
  }

  /** @param {"from" | "to"} end */
  function rowField(end) {
    /** @param {{ target: HTMLInputElement }} event */
    const input = ({ target }) => change({ [end]: target.valueAsNumber });
    return html`<label class="field">${words.classroom[end]}<input type="number" min="1" max=${deck.rows.length} value=${draft[end] || nothing} @input=${input}><small><bdi>${deck.rows[draft[end] - 1] && rowText(deck, draft[end])}</bdi></small></label>`;
  }

  /** @param {Class[]} named */
  function classFields(named) {
    const said = words.classroom;
    const choices = named.map(
      (one) => /** @type {[string, string]} */ ([one.id, nameOfClass(one)]),
    );
    const chooser = selectField(
      said.class,
      [...choices, [NEW_CLASS, said.newClass]],
      `${draft.classId}`,
      (id) => change({ classId: id }),
    );
    const name = textField(said.className, draft.className, (className) => change({ className }), {
      hint: said.classNameHint,
    });
    return [
      named.length > 0 ? chooser : nothing,
      draft.classId === NEW_CLASS ? [name, list.view()] : nothing,
    ];
  }

  /** @type {import("../../../ui/screens.js").Screen} */
  const screen = openLiveScreen(readChoices, {
    started({ usual = NEW_CLASS }) {
      draft.classId ||= usual;
    },
    title: () => words.classroom.setWork,
    content({ named }) {
      const said = words.classroom;
      const set = setOf();
      const byRelay = switchButton(said.byRelay, draft.usesRelay, (usesRelay) =>
        change({ usesRelay }),
      );
      return [
        textField(said.workName, "", (name) => change({ name }), { hint: usualName() }),
        row(rowField("from"), rowField("to")),
        html`<p role="status">${set ? said.task(set.terms.count, draft.isFaceUp) : said.badRange(LIMITS.words)}</p>`,
        html`${until(set ? linkOf(keys, set).then(lengthView) : nothing)}`,
        classFields(named),
        note(relayOf() ? said.comesByRelay : said.comesByLink),
        fold(said.options, [
          switchButton(said.faceUp, draft.isFaceUp, (isFaceUp) => change({ isFaceUp })),
          chosenRelay() ? byRelay : nothing,
          draft.usesRelay ? relayChoice(screen.redraw) : nothing,
        ]),
      ];
    },
    actions: ({ named }) => button(words.classroom.create, () => create(named), "primary"),
  });
}
