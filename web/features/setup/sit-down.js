// The setup as the menu opens it: Start begins a sitting.
import { html, nothing } from "lit-html";
import { everyone, people } from "../../household/people.js";
import { withoutGuests } from "../../household/seats.js";
import { sittingOf } from "../../household/series.js";
import { unsentSetups } from "../../household/setups.js";
import { whoPlays } from "../../household/who/index.js";
import { entry, switchButton } from "../../ui/controls.js";
import { Loaded } from "../../ui/lists.js";
import { words } from "../../words/language.js";
import { setupDetails } from "../../words/setup-phrases.js";
import * as sittings from "../sitting/index.js";
import { fold } from "./controls.js";
import { wishesOf } from "./draft.js";
import { Form } from "./form.js";
import { introduce } from "./introduce.js";
import { draftOf, openForm } from "./screen.js";

/** @import { Sitting } from "../../household/series.js" */
/** @import { Table } from "../../table/index.js" */
/** @import { Draft } from "./draft.js" */

/** @type {Pick<Sitting, "seats" | "asked">} */
const DUEL = { seats: [{}, {}], asked: { query: "", evensUp: false } };
const EARLIER_LISTED = 8;

/** What is on the table, if people chose it, or else what people last played together. @param {Table} table */
function startingPoint({ game: { view, seats, series, beneath } }) {
  const run = series ?? beneath;
  if (run?.kind === "sitting") return run;
  if (!run && !view.daily && !view.setup.isClassic)
    return sittingOf(view.setup, withoutGuests(seats));
  return sittings.listSittings().find((sitting) => sittings.countPeople(sitting) > 1) ?? DUEL;
}

/** The latest sitting of the same company that has a score. A newcomer has had none. @param {Draft} draft */
function sittingToGoOn({ sitting }) {
  if (sitting.seats.some(({ name }) => name)) return undefined;
  return sittings
    .listSittings()
    .find((earlier) => sittings.haveSameCompany(earlier, sitting) && sittings.tallyOf(earlier));
}

/** Someone alone is a person, named or not. Resolves to whether that is settled. @param {Draft} draft */
async function seatLoner({ seating }) {
  const places = seating.occupants.flatMap(({ computer }, place) => (computer ? [] : place));
  const { person, name } = seating.occupants[places[0]] ?? {};
  if (places.length !== 1 || person || name) return true;
  const [traits, loner] = [seating.traitsOf(places[0]), await whoPlays()];
  if (!loner) return false;
  seating.toggle(loner);
  seating.note(places[0], traits);
  return true;
}

/**
 * @param {Table} table
 * @param {Pick<Sitting, "seats" | "asked">} [sitting] To start from.
 */
export async function sitDown(table, sitting = startingPoint(table)) {
  const wishes = wishesOf(sitting);
  const [from, unsent] = [JSON.stringify(wishes), unsentSetups.get("last")];
  const draft = await draftOf(unsent?.from === from ? unsent.wishes : wishes, table.game.deck);
  let keepsScore = true;

  /** @param {Sitting} asked */
  function goingOn(asked) {
    const before = keepsScore && sittingToGoOn(draft);
    const hasNewAge = asked.seats.some(
      ({ person, strength }) => person && strength && strength !== people.get(person)?.age,
    );
    return before ? sittings.goingOnFrom(asked, before, hasNewAge) : asked;
  }

  const changed = () =>
    unsentSetups.put({ from, wishes: draft.toJSON(), people: everyone().map(({ id }) => id) });
  const form = new Form(table, draft, { changed, goingOn });
  const earlier = new Loaded(() =>
    Promise.all(
      sittings
        .listSittings()
        .slice(0, EARLIER_LISTED)
        .map(async (one) => ({ sitting: one, details: await sittings.detailsOf(one) })),
    ),
  );

  function scoreSwitch() {
    const before = sittingToGoOn(draft);
    if (!before) return nothing;
    const label = words.setup.keepScore(
      sittings.tallyOf({ ...before, seats: draft.sitting.seats }),
    );
    return switchButton(label, keepsScore, (isOn) => form.change(() => (keepsScore = isOn)));
  }

  function earlierSittings() {
    const entries = earlier.value?.map(({ sitting, details }) =>
      entry(sittings.companyOf(sitting), details, () => table.play(sitting)),
    );
    return entries?.length ? fold(words.setup.earlier, "", entries) : nothing;
  }

  const plainDuel = () =>
    html`<div class="at-once">${entry(words.setup.atOnce, setupDetails(sittings.setupOf(DUEL)), () => table.deal({ query: "" }))}</div>`;

  async function start() {
    if (!(await seatLoner(draft))) return;
    const next = introduce({ seating: draft.seating, sitting: goingOn(draft.sitting) });
    unsentSetups.remove("last");
    await sittings.begin(table, next, draft.deck);
  }

  openForm(form, {
    title: () => words.setup.title,
    button: () => words.setup.start,
    above: plainDuel,
    below: () => [scoreSwitch(), earlierSittings()],
    chosen: start,
  });
  earlier.reload();
}
