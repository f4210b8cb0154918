/** Each tune's beats. A beat is its notes, in semitones from A4. */
const TUNES = {
  flip: [[3]],
  pair: [[10], [15, 19]],
  run: [[10], [15], [19], [22, 15]],
  miss: [[-2], [-5]],
  clock: [[12], [12]],
  win: [[3], [7], [10], [15, 7], [], [10], [15, 7], [], [17, 10], [19, 15, 10, -9]],
  // It comes home to a major chord: a game well played, not a failure.
  loss: [[10], [], [8], [], [5], [], [7, 3, -9]],
};
const BEAT_SECONDS = 0.11;
/** A run of pairs climbs this scale. */
const CLIMB = [0, 2, 4, 5, 7, 9, 11, 12];
/** From so many pairs on, it has a longer tune. */
const LONG_RUN = 3;

/**
 * Like a struck bar: quick to sound, and slow to fade.
 * @param {AudioContext} audio
 * @param {number} note
 * @param {number} start
 * @param {number} fade In seconds, to a third of its loudness.
 */
function strike(audio, note, start, fade) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setTargetAtTime(0.08, start, 0.003).setTargetAtTime(0, start + 0.02, fade);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 8 * fade);
}

/**
 * @param {AudioContext} audio
 * @param {keyof typeof TUNES} tune
 * @param {number} key In semitones up.
 */
export function play(audio, tune, key = 0) {
  // Notes scheduled while suspended would all sound at once on waking.
  if (audio.state !== "running") return;
  for (const [beat, notes] of TUNES[tune].entries()) {
    const start = audio.currentTime + beat * BEAT_SECONDS;
    for (const note of notes) strike(audio, note + key, start, 0.05 * notes.length ** 1.5);
  }
}

/**
 * Plays the last thing that happened.
 * @param {AudioContext} audio
 * @param {import("../../engine/engine.js").GameEvent[]} events
 * @param {number} run
 * @param {boolean} happyEnding
 */
export function playEvents(audio, events, run, happyEnding) {
  const type = events.at(-1)?.type;
  if (type === "end") play(audio, happyEnding ? "win" : "loss");
  else if (events.some((event) => event.type === "pair"))
    play(audio, run < LONG_RUN ? "pair" : "run", CLIMB[Math.min(run, CLIMB.length) - 1]);
  else if (type && type in TUNES) play(audio, /** @type {keyof typeof TUNES} */ (type));
}
