import { soundOn } from "../../platform/preferences.js";

/** @type {AudioContext | undefined} */
let audio;

/** A call or an app switch suspends audio, and only a gesture may resume it. */
export function wakeSound() {
  if (!soundOn.get()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** Play never waits for it. @param {(tunes: typeof import("./tunes.js"), audio: AudioContext) => unknown} play */
export function sound(play) {
  const context = audio;
  if (!context || !soundOn.get()) return;
  import("./tunes.js").then((tunes) => play(tunes, context)).catch(() => {});
}

/** Fires "change" when sound is switched. */
export const soundEvents = new EventTarget();

/** @param {boolean} on */
export function switchSound(on) {
  soundOn.set(on);
  soundEvents.dispatchEvent(new Event("change"));
  wakeSound();
  if (!on) audio?.suspend();
  sound(({ play }, context) => context.resume().then(() => play(context, "pair")));
}
