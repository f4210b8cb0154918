// Reads turned cards aloud. Only with the device's own voices: the others send the text away.

import { pictureOf } from "../features/decks/built-in/pictures.js";
import { isText } from "../features/decks/deck.js";
import { languageOf, sideOf } from "../features/decks/faces/sides.js";
import { languageName, sideName } from "../features/decks/names.js";
import { showNotice } from "../ui/notice.js";
import { words } from "../words/language.js";
import { preference } from "./preferences.js";

/** @import { Deck } from "../features/decks/deck.js" */

const VOICES_LOAD_MS = 700;

export const speechOn = preference(
  "speech",
  (value) => value === true,
  /** @type {boolean} */ (false),
);

/** Languages whose lack of a voice has been mentioned. @type {Set<string>} */
const mentioned = new Set();

const localVoices = () =>
  globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

// Browsers begin to load their voices when first asked.
if (speechOn.get()) localVoices();

/** @param {string} tag */
function voiceFor(tag) {
  const voices = localVoices().filter(({ lang }) => lang.split(/[-_]/)[0] === tag.split("-")[0]);
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** @param {string} tag */
function sayNoVoice(tag) {
  mentioned.add(tag);
  showNotice(() => words.decks.noVoice(languageName(tag)));
}

/**
 * @param {Deck | null | undefined} deck None with `faces=pictures`.
 * @param {import("../features/decks/faces/sides.js").Card} card
 */
export function readAloud(deck, card) {
  if (!speechOn.get()) return;
  const { side, given } = sideOf(deck, card);
  if (!isText(side)) return;
  const text = sideName(side, 0);
  const tag = pictureOf(side) ? languageOf(text, "") : languageOf(side, given);
  const voice = voiceFor(tag);
  if (!voice) return mentioned.has(tag) ? undefined : sayNoVoice(tag);
  // One card may wait for another, but a quick player leaves no backlog.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
}

/** @param {boolean} on */
export function switchSpeech(on) {
  speechOn.set(on);
  mentioned.clear();
  globalThis.speechSynthesis?.cancel();
  if (!on || localVoices().length > 0) return;
  setTimeout(() => {
    if (speechOn.get() && localVoices().length === 0) showNotice(() => words.decks.noVoices);
  }, VOICES_LOAD_MS);
}
