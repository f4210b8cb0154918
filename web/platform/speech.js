// Speaks with the voices that the browser calls local: the others send the text away.
import { preference } from "./preferences.js";
import { bestVoice } from "./voices.js";

export const speechOn = preference(
  "speech",
  (value) => value === true,
  /** @type {boolean} */ (false),
);

/** Browsers begin to load their voices when first asked. */
export const localVoices = () =>
  globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

/** @param {string} tag */
export const hasVoice = (tag) => bestVoice(localVoices(), tag) !== undefined;

/** Older WebKit drops what is spoken straight after `cancel`. */
const AFTER_CANCEL_MS = 100;

/** What waits for that time to pass. @type {SpeechSynthesisUtterance[] | undefined} */
let held;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let release;
let isExpected = false;

/** For what will be spoken whatever the switch says. */
export function expectSpeech() {
  isExpected = true;
}

/** An iPhone is silent until `speak` has once been called inside a tap. */
function wake() {
  const [voice] = isExpected || speechOn.get() ? localVoices() : [];
  if (!voice) return;
  removeEventListener("click", wake);
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice, volume: 0 }));
}
globalThis.addEventListener?.("click", wake);

export function stopSpeaking() {
  globalThis.speechSynthesis?.cancel();
  held = [];
  clearTimeout(release);
  release = setTimeout(() => {
    for (const utterance of held ?? []) speechSynthesis.speak(utterance);
    held = undefined;
  }, AFTER_CANCEL_MS);
}

/** One text may wait for another, but a quick player leaves no backlog. */
export function dropBacklog() {
  if (globalThis.speechSynthesis?.pending) stopSpeaking();
}

/**
 * After whatever is being said.
 * @param {string} text
 * @param {string} tag
 */
export function speak(text, tag) {
  const voice = bestVoice(localVoices(), tag);
  if (!voice) return;
  expectSpeech();
  // Chrome on Android goes by the language alone.
  const lang = voice.lang.replaceAll("_", "-");
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang });
  if (held) held.push(utterance);
  else speechSynthesis.speak(utterance);
}
