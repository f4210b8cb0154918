// Simulated learners, in three kinds of forgetting. Time is in days.

/**
 * One word in one learner's mind.
 * @typedef {object} Trace
 * @property {(now: number) => number} chance Of recalling it.
 * @property {(now: number, recalled: boolean) => void} practise It has been seen with its partner.
 */

/** `ease` is from 0.5 to 2, and differs from word to word. */
/** @typedef {(ease: number, random: () => number) => Trace} Kind */

/** It fades exponentially. Recall stretches the half-life, up to threefold after a long gap. @type {Kind} */
function halfLife(ease) {
  let [last, half] = [Number.NEGATIVE_INFINITY, 2 * ease];
  const chance = (/** @type {number} */ now) => 2 ** ((last - now) / half);
  return {
    chance,
    practise(now, recalled) {
      half = recalled
        ? half * (1 + 2 * Math.min(1, (now - last) / (half / 2)))
        : Math.max(2 * ease, half / 2);
      last = now;
    },
  };
}

/** Each practice leaves a trace that fades by a power law, and faster if the word was fresh. @type {Kind} */
function traces(ease) {
  /** @type {{ at: number, decay: number }[]} */
  const all = [];
  const strength = (/** @type {number} */ now) =>
    all.reduce((sum, { at, decay }) => sum + (1 + (now - at) * 2000) ** -decay, 0);
  return {
    chance: (now) => 1 / (1 + (0.5 / (strength(now) * Math.sqrt(ease))) ** 4),
    practise: (now) => void all.push({ at: now, decay: 0.18 + 0.22 * strength(now) }),
  };
}

/** A practice may fix it, and a fixed word may be lost on any day. Otherwise it lasts minutes. @type {Kind} */
function allOrNone(ease, random) {
  let [last, fixedUntil] = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];
  return {
    chance: (now) => (now < fixedUntil ? 1 : Math.exp((last - now) * 24 * 20)),
    practise(now) {
      last = now;
      if (now >= fixedUntil && random() < 0.25 * ease)
        fixedUntil = now - 30 * Math.log(1 - random());
    },
  };
}

/** Another kind is one more function, and a line here. `target` is a ratio to random rounds. */
export const FORGETTING = {
  "half-life": { kind: halfLife, target: 1.3 },
  "fading traces": { kind: traces, target: 0.9 },
  "all or none": { kind: allOrNone, target: 0.9 },
};
