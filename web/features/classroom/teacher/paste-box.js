// Where the teacher pastes hand-ins, and hears what became of each.
import { html, nothing } from "lit-html";
import { redrawScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { takeCode } from "../gradebook/intake.js";
import { findHandIns } from "../gradebook/paste.js";
import { nameOfAssignment, outcomeText } from "../gradebook/phrases.js";
import { LIMITS } from "../limits.js";

/** @import { Found } from "../gradebook/paste.js" */
/** @import { Taken } from "../gradebook/intake.js" */

const MOST_NAMED = 50;
const DRAWN_EVERY = 10;

/** @param {(Found & Taken)[]} all @param {string} id Of the assignment on the screen. */
function reportView(all, id) {
  const said = words.classroom;
  if (all.length === 0) return said.noneFound;
  const count = (/** @type {string} */ wanted) =>
    all.filter(({ outcome }) => outcome === wanted).length;
  const refused = all.filter(({ outcome }) => outcome !== "added" && outcome !== "known");
  const named = refused
    .slice(0, MOST_NAMED)
    .map(
      (taken) =>
        html`<li>${said.atLine(taken.line, taken.name ? "" : taken.context)} ${outcomeText(taken)}</li>`,
    );
  const others = all.flatMap(({ outcome, assignment }) =>
    outcome === "added" && assignment && assignment.keys.id !== id
      ? nameOfAssignment(assignment)
      : [],
  );
  const elsewhere = [...new Set(others)].map(
    (name) => html`<p>${said.wentTo(others.filter((other) => other === name).length, name)}</p>`,
  );
  return html`${elsewhere}${said.pasted(count("added"), count("known"), refused.length)}${named.length > 0 ? html`<ul>${named}</ul>` : nothing}`;
}

/** @param {string} id Of the assignment on the screen. */
export function pasteBox(id) {
  const progress = { done: 0, all: 0 };
  /** @type {() => unknown} */
  let report = () => nothing;

  /** @param {string} text */
  async function take(text) {
    const found = text.length > LIMITS.text ? null : findHandIns(text);
    if (!found || found.length > LIMITS.pupils * LIMITS.attempts) {
      report = () => words.classroom.pasteTooLong;
      return redrawScreen();
    }
    progress.all += found.length;
    redrawScreen();
    const taking = found.map(async (one) => {
      const taken = await takeCode(one.code);
      if (++progress.done % DRAWN_EVERY === 0) redrawScreen();
      return { ...one, ...taken };
    });
    const all = await Promise.all(taking);
    if (progress.done === progress.all) Object.assign(progress, { done: 0, all: 0 });
    report = () => reportView(all, id);
    redrawScreen();
  }

  /** The text never enters the box, where laying out a long one would stall the page. @param {ClipboardEvent} event */
  function paste(event) {
    event.preventDefault();
    take(event.clipboardData?.getData("text") ?? "");
  }

  /** A phone's keyboard can insert the clipboard, and text can be dropped. @param {{ target: HTMLTextAreaElement }} event */
  function input({ target }) {
    take(target.value);
    target.value = "";
  }

  return () => {
    const said = words.classroom;
    const state =
      progress.all > 0
        ? html`<progress aria-label=${said.reading} max=${progress.all} value=${progress.done}></progress>`
        : report();
    return html`<div class="paste"><label class="field">${said.paste}<textarea data-class-paste rows="2" placeholder=${said.pasteHint} @paste=${paste} @input=${input}></textarea></label><div role="status">${state}</div></div>`;
  };
}
