// The setup as the menu opens it: Start begins a sitting.
import { html, nothing } from "lit-html";
import { entry, switchButton } from "../../ui/controls.js";
import { Loaded } from "../../ui/lists.js";
import { words } from "../../words/language.js";
import { setupDetails } from "../../words/setup-phrases.js";
import { setAnimal } from "../characters/index.js";
import { ageOf, setAge } from "../people/index.js";
import * as sittings from "../sitting/index.js";
import { fold } from "./controls.js";
import { wishesOf } from "./draft.js";
import { Form } from "./form.js";
import { draftOf, openForm } from "./screen.js";
import { ownerOf } from "./seats.js";
import { forgetUnsent, keepUnsent, resumed } from "./unsent.js";

/** @import { Table } from "../../table/index.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Request } from "../sitting/index.js" */
/** @import { Draft } from "./draft.js" */

/** @type {Request} */
const DUEL = { query: "", seats: [{ person: null }, { person: null }], evensUp: false };

/** What is on the table, if people chose it, or else what people last played together. @param {Table} table */
function startingPoint(table) {
  const { view, typedNames, activity } = table.game;
  const isChosen = !activity && !view.daily && !view.setup.isClassic;
  return (
    sittings.sittingAt(table) ??
    (isChosen ? sittings.plainSitting(view.setup, typedNames) : undefined) ??
    sittings.listSittings().find((sitting) => sittings.peopleOf(sitting).length > 1) ??
    DUEL
  );
}

/** The latest sitting of the same company that has a score. @param {Draft} draft */
const sittingToGoOn = ({ request }) =>
  sittings
    .listSittings()
    .find((sitting) => sittings.tallyOf(sitting) && sittings.haveSameCompany(sitting, request));

/** Ages and animals are kept with the people, and the request with what is left. @param {Draft} draft */
function introduce({ seating, request }) {
  const seats = request.seats.map(({ age, ...seat }, place) => {
    const { animal } = seating.traitsOf(place);
    if (animal !== undefined && seating.players[place] === "human")
      setAnimal(ownerOf(seating, place), animal);
    if (seat.person === null) return { ...seat, age };
    if (age && age !== ageOf(seat.person)) setAge(seat.person, age);
    return seat;
  });
  return { ...request, seats };
}

/**
 * @param {Table} table
 * @param {Request} [request] To start from.
 */
export async function sitDown(table, request = startingPoint(table)) {
  const from = wishesOf(request);
  const draft = await draftOf(resumed(from), /** @type {Deck | undefined} */ (table.game.deck));
  const form = new Form(table, draft, () => keepUnsent(from, draft.toJSON()));
  let keepsScore = true;
  const earlier = new Loaded(() =>
    Promise.all(
      sittings
        .listSittings()
        .map(async (sitting) => ({ sitting, details: await sittings.detailsOf(sitting) })),
    ),
  );

  function scoreSwitch() {
    const sitting = sittingToGoOn(draft);
    if (!sitting) return nothing;
    const goingOn = sittings.goingOnFrom(sittings.newSitting(draft.request), sitting);
    const label = words.setup.keepScore(sittings.tallyOf(goingOn));
    return switchButton(label, keepsScore, (isOn) => form.change(() => (keepsScore = isOn)));
  }

  function earlierSittings() {
    const entries = earlier.value?.map(({ sitting, details }) =>
      entry(sittings.companyOf(sitting), details, () => sittings.playNext(table, sitting)),
    );
    return entries?.length ? fold(words.setup.earlier, "", entries) : nothing;
  }

  const plainDuel = () =>
    html`<div class="at-once">${entry(words.setup.atOnce, setupDetails(sittings.setupOf(DUEL)), () => table.deal({ query: "" }))}</div>`;

  openForm(form, {
    title: () => words.setup.title,
    button: () => words.setup.start,
    above: plainDuel,
    below: () => [scoreSwitch(), earlierSittings()],
    chosen() {
      forgetUnsent();
      const hasNewAge = draft.request.seats.some(
        ({ person, age }) => person !== null && age && age !== ageOf(person),
      );
      const sitting = sittings.newSitting(introduce(draft));
      const before = keepsScore ? sittingToGoOn(draft) : undefined;
      sittings.begin(
        table,
        before ? sittings.goingOnFrom(sitting, before, hasNewAge) : sitting,
        draft.deck,
      );
    },
  });
  earlier.reload();
}
