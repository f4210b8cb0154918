// The computers' faces. A level is a robot, and each rank is a character of the dojo.
import { DAN } from "../../ui/portraits/dan.js";
import {
  eyes,
  KEEN_EYES,
  mouth,
  oval,
  ovals,
  patch,
  portrait,
  shape,
} from "../../ui/portraits/expressions.js";
import { KYU } from "../../ui/portraits/kyu.js";

/** @import { Player } from "../../engine/engine.js" */
/** @import { Mood } from "../../ui/portraits/expressions.js" */
/** @typedef {Exclude<Player, "human"> | "just-right"} Robot */
/** @typedef {{ paint: string, crest: unknown, calmEyes?: string }} Model */

const [GLOW, GOLD, STEEL] = ["#9df3e4", "#ffd04a", "#cbd3da"];

/** @param {string} colour @param {string} d */
const aerial = (colour, d) => [shape("none", "M24 14V8"), shape(colour, d)];

/** @type {Record<string, Model>} */
const MODELS = {
  "just-right": {
    paint: "#f9a58b",
    crest: aerial("#ee5468", "m24 11-5-5c-2-5 4-6 5-2 1-4 7-3 5 2z"),
  },
  easy: {
    paint: "#9bd67e",
    crest: aerial("#5cb85a", "M24 9q-8 1-9-6 8-1 9 6 1-7 9-6-1 7-9 6"),
  },
  normal: { paint: "#7fbdf0", crest: aerial(GOLD, oval(24, 5.5, 3.5)) },
  hard: {
    paint: "#b398e6",
    crest: shape(GOLD, "M10 17Q5 10 8 3q3 7 11 11m19 3q5-7 2-14-3 7-11 11"),
    calmEyes: KEEN_EYES,
  },
};

const CHARACTERS = { ...KYU, ...DAN };

/**
 * @param {Robot} level
 * @param {Mood} mood
 */
export function robot(level, mood = "calm") {
  if (level in CHARACTERS) return portrait(CHARACTERS[level](mood));
  const { paint, crest, calmEyes } = MODELS[level];
  return portrait(
    crest,
    shape(STEEL, ovals(18.5, 30, 4, 5.5)),
    shape(paint, "M16 13h16q10 0 10 10v12q0 10-10 10H16Q6 45 6 35V23q0-10 10-10"),
    patch("#26343f", "M16 21h16q6 0 6 6v8q0 6-6 6H16q-6 0-6-6v-8q0-6 6-6"),
    eyes(mood, 28, GLOW, calmEyes),
    mouth(mood, 33.5, GLOW, GLOW),
  );
}
