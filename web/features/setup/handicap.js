// Evening a game up: by the engine's choice, or seat by seat.
import { html, nothing } from "lit-html";
import { AGES, people } from "../../household/people.js";
import { note, switchButton } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { handicapSentence, hasHandicap } from "../../words/setup-phrases.js";
import { fold, optionsOf, segments, valueIn } from "./controls.js";

/** @import { Form } from "./form.js" */

/** @param {Form} form @param {number} seat */
function ageQuestion(form, seat) {
  const { seating } = form.draft;
  if (seating.seats[seat].computer) return nothing;
  return segments(`age-${seat}`, words.setup.askAge(form.names[seat]), {
    values: AGES,
    chosen: seating.traitsOf(seat).age,
    label: (age) => words.setup.ages[age],
    choose: (age) => form.change(() => seating.note(seat, { age })),
  });
}

/** For those whose age the household knows, or for the others. @param {Form} form @param {boolean} areKnown */
const ageQuestions = (form, areKnown) =>
  form.draft.seating.occupants.flatMap(({ person }, seat) =>
    Boolean(people.get(person ?? "")?.age) === areKnown ? [ageQuestion(form, seat)] : [],
  );

/** What evening up has chosen, or still has to know. @param {Form} form */
function verdict({ plan, names }) {
  const { setup, comma } = words;
  if (plan?.setup.players.length !== names.length) return "";
  if (plan.strangers.length > 0)
    return setup.answerFirst(plan.strangers.map((seat) => names[seat]).join(comma));
  const sentence = handicapSentence(plan.setup, names);
  return plan.enough ? sentence || setup.noneNeeded : sentence + setup.notEnough;
}

/** @param {Form} form @param {number} seat */
function helpByHand(form, seat) {
  const { seating, setup, valuesOf } = form.draft;
  const lists = /** @type {const} */ (["tries", "again"]).map((name) => {
    /** @param {Event} event */
    const change = (event) => form.change(() => seating.note(seat, { [name]: valueIn(event) }));
    const options = optionsOf({
      values: valuesOf(name),
      chosen: setup[name][seat],
      label: words.setup[name],
    });
    return html`<select name=${name} aria-label=${form.names[seat] + words.comma + words.setup.handicaps[name]} @change=${change}>${options}</select>`;
  });
  return html`<fieldset data-seat=${seat + 1}><legend>${form.names[seat]}</legend><div class="seat-row">${lists}</div></fieldset>`;
}

/** In view, since most families want it. @param {Form} form */
export function evenUp(form) {
  const { draft } = form;
  if (!draft.canEvenUp) return nothing;
  const ages = draft.evensUp ? ageQuestions(form, false) : nothing;
  const turn = (/** @type {boolean} */ isOn) => form.change(() => (draft.wantsEven = isOn));
  return html`<div class="even-up">
    ${switchButton(words.setup.evenUp, draft.evensUp, turn)}
    <p class="chosen" role="status" ?data-holds-up=${form.isAsking && form.plan?.strangers.length}>${draft.evensUp ? verdict(form) : ""}</p>
    ${ages}${draft.evensUp ? note(words.setup.evenUpNote) : nothing}
  </div>`;
}

/** @param {Form} form */
export function handicap(form) {
  const { draft } = form;
  const { seats } = draft.seating;
  if (seats.length === 1) return nothing;
  if (draft.evensUp) {
    const ages = ageQuestions(form, true);
    return ages.length > 0 ? fold(words.people.age, "", ages) : nothing;
  }
  return fold(
    words.setup.handicap,
    hasHandicap(draft.setup) ? words.setup.inUse : "",
    seats.map((_, seat) => helpByHand(form, seat)),
  );
}
