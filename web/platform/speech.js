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

export const stopSpeaking = () => globalThis.speechSynthesis?.cancel();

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
  // Chrome on Android goes by the language alone.
  const lang = voice.lang.replaceAll("_", "-");
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang }));
}
