// Evening a game up: by the engine's choice, or seat by seat.
import { html, nothing } from "lit-html";
import { note, switchButton } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { handicapSentence, hasHandicap } from "../../words/setup-phrases.js";
import { fold, optionsOf, segments, valueIn } from "./controls.js";

/** @import { Form } from "./form.js" */

const AGES = /** @type {const} */ (["small-child", "child", "adult"]);

/** @param {Form} form @param {number} seat */
function ageQuestion(form, seat) {
  const { seating } = form.draft;
  if (seating.players[seat] !== "human") return nothing;
  return segments(`age-${seat}`, words.setup.askAge(form.names[seat]), {
    values: AGES,
    chosen: seating.traitsOf(seat).age,
    label: (age) => words.setup.ages[age],
    choose: (age) => form.change(() => seating.note(seat, { age })),
  });
}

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

/** @param {Form} form */
export function handicap(form) {
  const { draft } = form;
  const { setup } = words;
  const seats = [...draft.seating.players.keys()];
  if (seats.length === 1) return nothing;
  const inUse = hasHandicap(draft.setup) ? setup.inUse : "";
  return fold(setup.handicap, draft.evensUp ? setup.evenUp : inUse, [
    draft.canEvenUp
      ? switchButton(setup.evenUp, draft.evensUp, (isOn) =>
          form.change(() => (draft.wantsEven = isOn)),
        )
      : nothing,
    seats.map((seat) => (draft.evensUp ? ageQuestion : helpByHand)(form, seat)),
    html`<p class="chosen" role="status" ?data-holds-up=${form.isAsking && form.plan?.strangers.length}>${draft.evensUp ? verdict(form) : ""}</p>`,
    draft.evensUp ? note(setup.evenUpNote) : nothing,
  ]);
}
