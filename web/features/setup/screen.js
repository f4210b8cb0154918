// Who plays, which cards, and start. Everything rarer is folded away.
import { html, nothing } from "lit-html";
import { Engine } from "../../engine/index.js";
import { newestOf } from "../../household/decks/index.js";
import { button } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { cards, size } from "./cards.js";
import { Draft } from "./draft.js";
import { evenUp, handicap } from "./handicap.js";
import { houseRules } from "./house-rules.js";
import { seats } from "./seats.js";
import "./setup.css";

/** @import { Content } from "../../ui/screens.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Wishes } from "../../household/setups.js" */
/** @import { Form, Plan } from "./form.js" */

/**
 * @param {Wishes} wishes
 * @param {Deck} [atHand] It may be the one that they name, and not have been kept.
 */
export async function draftOf(wishes, atHand) {
  const { setup } = Engine.check(wishes.query);
  if (setup?.faces !== "deck") return new Draft(wishes);
  return new Draft(
    wishes,
    (await newestOf(atHand?.id === setup.deck ? atHand : setup.deck)) ?? undefined,
  );
}

/**
 * @param {Form} form
 * @param {object} frame
 * @param {() => string} frame.title
 * @param {() => string} frame.button
 * @param {(plan: Plan) => unknown} frame.chosen
 * @param {boolean} [frame.fixedSeats]
 * @param {() => Content} [frame.above]
 * @param {() => Content} [frame.below]
 * @param {() => void} [frame.closed]
 */
export function openForm(form, frame) {
  async function start() {
    const plan = await form.finish();
    if (plan && screen.isOpen) frame.chosen(plan);
  }
  const screen = openScreen({
    kind: "setup",
    title: frame.title,
    content: () => [
      frame.above?.() ?? nothing,
      frame.fixedSeats ? nothing : seats(form, start),
      evenUp(form),
      cards(form),
      size(form),
      html`<div class="folds">${handicap(form)}${houseRules(form)}${frame.below?.() ?? nothing}</div>`,
    ],
    actions: () => button(frame.button(), start, "primary"),
    staysOpen: true,
    closed: frame.closed,
  });
  return screen;
}
