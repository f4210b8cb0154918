import { soundOn } from "../../platform/preferences.js";

/** Each tune's notes, in semitones from A4. */
const TUNES = {
  flip: [3],
  pair: [10, 15],
  miss: [3, -2],
  clock: [12, 12],
  win: [3, 7, 10, 15, 19],
  loss: [3, 0, -4],
};
const BEAT_SECONDS = 0.11;

/** @type {AudioContext | undefined} */
let audio;

/** A call or an app switch suspends audio, and only a gesture may resume it. */
function wake() {
  if (!soundOn.get()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
addEventListener("click", wake, { capture: true });

/** @param {keyof typeof TUNES} tune */
function play(tune) {
  // Notes scheduled while suspended would all sound at once on waking.
  if (audio?.state !== "running" || !soundOn.get()) return;
  for (const [beat, note] of TUNES[tune].entries()) {
    const start = audio.currentTime + beat * BEAT_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.09, start, 0.003).setTargetAtTime(0, start + 0.02, 0.05);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

/**
 * Plays the last thing that happened.
 * @param {import("../../engine/engine.js").GameEvent[]} events
 * @param {boolean} happyEnding
 */
export function playEvents(events, happyEnding) {
  const type = events.at(-1)?.type;
  if (type === "end") play(happyEnding ? "win" : "loss");
  else if (type && type in TUNES) play(/** @type {keyof typeof TUNES} */ (type));
}

/** @param {boolean} on */
export function switchSound(on) {
  soundOn.set(on);
  wake();
  if (on)
    audio?.resume().then(
      () => play("pair"),
      () => {},
    );
  else audio?.suspend();
}
