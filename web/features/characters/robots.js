import {
  eyes,
  mouth,
  oval,
  ovals,
  patch,
  portrait,
  shape,
} from "../../ui/portraits/expressions.js";

/** @import { Player } from "../../engine/engine.js" */
/** @import { Mood } from "../../ui/portraits/expressions.js" */
/** @typedef {Exclude<Player, "human"> | "just-right"} Robot */
/** @typedef {{ paint: string, crest: unknown, band?: unknown, calmEyes?: string }} Model */

const [GLOW, GOLD, STEEL] = ["#9df3e4", "#ffd04a", "#cbd3da"];
const KEEN_EYES = "m-9.5-2 5 2m-2.5-1v2.5M9.5-2l-5 2M7-1v2.5";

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
  master: {
    paint: "#e2606a",
    crest: shape(GOLD, "m13 14-2-11 7 5 6-7 6 7 7-5-2 11z"),
    calmEyes: "M-10-1h6m-2 0v2M4-1h6M8-1v2",
  },
};

/** As the belts of a martial art. @param {number} step @param {boolean} isDan */
function bandColour(step, isDan) {
  if (isDan) return step > 5 ? "#d8323f" : "#33302f";
  return ["#9c6238", "#3f8fdc", "#5cb85a", GOLD, "#fff"][Math.floor((step - 1) / 2)];
}

/** A rank wears a headband. @param {string} rank @returns {Model} */
function ranked(rank) {
  const isDan = rank.endsWith("dan");
  const colour = bandColour(Number.parseInt(rank, 10), isDan);
  return {
    paint: STEEL,
    crest: aerial(colour, oval(24, 6, 3)),
    band: shape(colour, "M8 15h32l2 5H6zm32 1q-1-7 3-10 3 5-3 10 4-4 7-2-2 5-7 2"),
    calmEyes: isDan ? KEEN_EYES : undefined,
  };
}

/**
 * @param {Robot} level
 * @param {Mood} mood
 */
export function robot(level, mood = "calm") {
  const { paint, crest, band, calmEyes } = MODELS[level] ?? ranked(level);
  return portrait(
    crest,
    shape(STEEL, ovals(18.5, 30, 4, 5.5)),
    shape(paint, "M16 13h16q10 0 10 10v12q0 10-10 10H16Q6 45 6 35V23q0-10 10-10"),
    patch("#26343f", "M16 21h16q6 0 6 6v8q0 6-6 6H16q-6 0-6-6v-8q0-6 6-6"),
    band,
    eyes(mood, 28, GLOW, calmEyes),
    mouth(mood, 33.5, GLOW, GLOW),
  );
}
