// Says a deck's sides, each in its own language.

import {
  isText,
  isWord,
  languageName,
  sideName,
  spokenAs,
} from "../../../household/decks/index.js";
import {
  dropBacklog,
  hasVoice,
  localVoices,
  speak,
  speechOn,
  stopSpeaking,
} from "../../../platform/speech.js";
import { showNotice } from "../../../ui/notice.js";
import { words } from "../../../words/language.js";
import { languageOf } from "./sides.js";

/** @import { Deck, Side } from "../../../household/decks/index.js" */

const VOICES_LOAD_MS = 700;

/** Languages whose lack of a voice has been mentioned. @type {Set<string>} */
const mentioned = new Set();

// So that the voices have loaded by the first card, or by the offer of a listening round.
setTimeout(localVoices);

/**
 * @param {Side} side
 * @param {string} given
 */
function say(side, given) {
  if (!isText(side)) return;
  const text = spokenAs(side) ?? sideName(side, 0);
  // A picture's name is in the page's language.
  const tag = isWord(side) ? languageOf(side, given) : languageOf(text, "");
  if (hasVoice(tag)) return speak(text, tag);
  if (!mentioned.has(tag)) showNotice(() => words.decks.noVoice(languageName(tag)));
  mentioned.add(tag);
}

/**
 * If read-aloud is on, after whatever is being said.
 * @param {Side} side
 * @param {string} given The language that the deck gives it.
 */
export function saySide(side, given = "") {
  if (speechOn.get()) say(side, given);
}

/**
 * @param {Side} side
 * @param {string} given
 * @param {boolean} isOnlySpoken Then it is said whatever the switch says.
 */
export function readCard(side, given, isOnlySpoken) {
  if (!isOnlySpoken && !speechOn.get()) return;
  dropBacklog();
  say(side, given);
}

/**
 * Whether a column is all words, and the device has their voices.
 * @param {Deck} deck
 * @param {number} column
 */
export function canSay({ rows, languages }, column) {
  const sides = rows.map((row) => row[column]);
  if (!sides.every(isWord)) return false;
  return [...new Set(sides.map((side) => languageOf(side, languages[column])))].every(hasVoice);
}

/** @param {boolean} on */
export function switchSpeech(on) {
  speechOn.set(on);
  mentioned.clear();
  stopSpeaking();
  if (!on || localVoices().length > 0) return;
  setTimeout(() => {
    if (speechOn.get() && localVoices().length === 0) showNotice(() => words.decks.noVoices);
  }, VOICES_LOAD_MS);
}
