// The three links, as they are made and shown: the pupils', the teacher's own, and a hand-in.
import { html } from "lit-html";
import { linkTo } from "../../platform/address.js";
import { button } from "../../ui/controls.js";
import { copy, share } from "../../ui/share.js";
import { language, words } from "../../words/language.js";
import { codeOfTerms } from "./terms.js";

/** @import { Assignment } from "../../household/classes/index.js" */

/**
 * The name is in the query too, so that a link that has lost its fragment can say so.
 * @param {"class" | "teacher"} name
 * @param {string} code
 * @param {string | null} deck As a link carries it, unless it is built in.
 * @param {string} lang
 */
const linkWithDeck = (name, code, deck, lang) =>
  linkTo(lang === "ja" ? name : `${name}&lang=${lang}`, { [name]: code, deck });

/**
 * Pupils get the language that their teacher uses, unless she chooses hiragana for them.
 * @param {Pick<Assignment, "keys" | "terms" | "isInHiragana">} assignment
 * @param {string | null} deck
 */
export const pupilsLink = ({ keys, terms, isInHiragana }, deck) =>
  linkWithDeck("class", codeOfTerms(keys.id, terms), deck, isInHiragana ? "ja-Hira" : language);

/** @param {Assignment} assignment @param {string | null} deck */
export const teachersLink = ({ keys, terms }, deck) =>
  linkWithDeck("teacher", codeOfTerms(keys.secret, terms), deck, language);

/** @param {Event} event */
const selectAll = ({ target }) => /** @type {HTMLInputElement} */ (target).select();

/**
 * The teacher's own is not offered for sending, or it might go to the class.
 * @param {"class" | "teacher" | "handIn"} kind
 * @param {string} url
 */
export function linkField(kind, url) {
  const said = words.classroom;
  const action =
    kind === "teacher"
      ? button(said.copy, () => copy({ url }))
      : button(said.send, () => share({ url }), "primary");
  return html`<div class="link-row">
    <input readonly aria-label=${said.links[kind]} .value=${url} @focus=${selectAll}
      ?data-class-link=${kind === "class"} ?data-teacher-link=${kind === "teacher"} ?data-hand-in=${kind === "handIn"}>
    ${action}
  </div>`;
}
