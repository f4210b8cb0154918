// The three links, as they are made and shown: the pupils', the teacher's own, and a hand-in.
import "./classroom.css";
import { html } from "lit-html";
import { linkTo } from "../../platform/address.js";
import { button } from "../../ui/controls.js";
import { copy, share } from "../../ui/share.js";
import { language, words } from "../../words/language.js";

/**
 * The name is in the query too, so that a link that has lost its fragment can say so. Pupils get the
 * language that their teacher uses, unless she chooses hiragana for them.
 * @param {"class" | "teacher"} name
 * @param {string} code
 * @param {string | null | undefined} deck As a link carries it, unless it is built in.
 */
export function linkWithDeck(name, code, deck, isInHiragana = false) {
  const theirs = isInHiragana ? "ja-Hira" : language;
  return linkTo(theirs === "ja" ? name : `${name}&lang=${theirs}`, { [name]: code, deck });
}

/** @param {Event} event */
const selectAll = ({ target }) => /** @type {HTMLInputElement} */ (target).select();

/**
 * The teacher's own is not offered for sending, or it might go to the class.
 * @param {"class" | "teacher" | "handIn"} kind
 * @param {string} url
 */
export const linkField = (kind, url) =>
  html`<div class="link-row"><input readonly aria-label=${words.classroom.links[kind]} .value=${url} @focus=${selectAll} ?data-class-link=${kind === "class"} ?data-teacher-link=${kind === "teacher"} ?data-hand-in=${kind === "handIn"}>${kind === "teacher" ? button(words.classroom.copy, () => copy({ url })) : button(words.classroom.send, () => share({ url }), "primary")}</div>`;
