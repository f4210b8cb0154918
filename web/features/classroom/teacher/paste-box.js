// Where the teacher pastes hand-ins, and hears what became of each.
import { html, nothing } from "lit-html";
import { words } from "../../../words/language.js";
import { LIMITS } from "../limits.js";
import { findHandIns } from "./paste.js";

/** @import { Found } from "./paste.js" */
/** @typedef {Awaited<ReturnType<import("./desk.js").Desk["takeCode"]>>} Taken */

const MOST_NAMED = 50;

/** What became of one hand-in, in words. @param {Taken} taken */
export function outcomeText({ outcome, name }) {
  const { outcomes, refusals } = words.classroom;
  return (name ? `${name}: ` : "") + { ...outcomes, ...refusals }[outcome];
}

/** @param {(Found & Taken)[]} all */
function reportView(all) {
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
  return html`${said.pasted(count("added"), count("known"), refused.length)}${named.length > 0 ? html`<ul>${named}</ul>` : nothing}`;
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {() => void} changed
 */
export function pasteBox(desk, changed) {
  const progress = { done: 0, all: 0 };
  /** @type {() => unknown} */
  let report = () => nothing;

  /** @param {string} text */
  async function take(text) {
    const found = text.length > LIMITS.text ? null : findHandIns(text);
    if (!found || found.length > LIMITS.pupils * LIMITS.attempts) {
      report = () => words.classroom.pasteTooLong;
      return changed();
    }
    progress.all += found.length;
    changed();
    const taking = found.map(async (one) => {
      const taken = await desk.takeCode(one.code);
      progress.done++;
      changed();
      return { ...one, ...taken };
    });
    const all = await Promise.all(taking);
    if (progress.done === progress.all) Object.assign(progress, { done: 0, all: 0 });
    report = () => reportView(all);
    changed();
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
