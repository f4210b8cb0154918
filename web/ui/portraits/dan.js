// The dojo's last ten: out of the old tales, and harder to fool.
import {
  cheeks,
  eyes,
  INK,
  KEEN_EYES,
  line,
  mouth,
  oval,
  ovals,
  patch,
  shape,
} from "./expressions.js";

/** @import { Drawing } from "./expressions.js" */

const [WHITE, SKIN, RED, GOLD, NIGHT] = ["#fffdf8", "#fcdcbd", "#d8323f", "#ffd04a", "#2c3556"];
const NARROW_EYES = "m-10-1.5 6 2m14-2-6 2";
const HALF_SHUT_EYES = "M-10-1h6m-2 0v2M4-1h6M8-1v2";

/** @type {Record<string, Drawing>} */
export const DAN = {
  // A monkey.
  "1dan": (mood) => [
    shape("#f8b9a0", ovals(18, 27, 5, 5.5)),
    shape("#96643c", "M22 8q0-4 5-5-1 3 1 5 14 3 14 19 0 17-18 17T6 27Q6 10 22 8z"),
    patch("#f8b9a0", "M24 19q-4-5-10-2t-2 12q-2 13 12 13t12-13q4-9-2-12t-10 2"),
    eyes(mood, 25),
    line(INK, "M23 30v.5m2-.5v.5"),
    mouth(mood, 34),
  ],
  // A daruma.
  "2dan": (mood) => [
    shape(RED, "M24 3q16 0 18 18 7 25-18 25T6 21Q8 3 24 3z"),
    shape(SKIN, "M24 11q14-1 14 12 0 13-14 13T10 23q0-13 14-12z"),
    patch(INK, "M12 17q4-5 10 0v2q-5-3-10-2zm24 0q-4-5-10 0v2q5-3 10-2z"),
    patch(INK, "M11 26q2 5 6 4-1 4-4 2zm26 0q-2 5-6 4 1 4 4 2z"),
    line(GOLD, "M24 39v4m-7-4.5 1 4m13-4-1 4m-19-6 1 3m25-3-1 3"),
    eyes(mood, 23),
    mouth(mood, 28.5),
  ],
  // A shrine's fox.
  "3dan": (mood) => [
    shape(WHITE, "M7 24Q4 10 8 2q8 4 12 11h8Q32 6 40 2q4 8 1 22l5 6Q36 43 24 46 12 43 2 30z"),
    patch(RED, "M10 18Q8 12 10 7q4 3 6.5 7zm28 0q2-6 0-11-4 3-6.5 7zM24 15q4 5 0 9-4-4 0-9"),
    line(RED, "m8 31 6 1.5M11 35.5l4 .5m25-5-6 1.5m3 3-4 .5"),
    eyes(mood, 27, INK, NARROW_EYES),
    patch(INK, oval(24, 34, 2.2, 1.6)),
    mouth(mood, 37.5),
  ],
  // A ninja.
  "4dan": (mood) => [
    shape("#e8679a", "M39 15q2-8 7-9 1 6-7 9 6-1 8 5-6 1-8-5"),
    shape("#54468c", oval(23.5, 25, 18.5, 20)),
    shape("#e8679a", "M9 12.5h29l3 6.5H6z"),
    shape("#dfe5ea", "M18 13h12v5.5H18z"),
    shape(SKIN, "M10 22h28q1 8-3 11-7-1-11-3-4 2-11 3-4-3-3-11z"),
    line("#8d80c4", "M14 38q10 4 20 0"),
    eyes(mood, 26.5, INK, KEEN_EYES),
  ],
  // A blue oni.
  "5dan": (mood) => [
    shape(WHITE, "M11 13Q8 6 10 1.5q5 3 8 9zm26 0q3-7 1-11.5-5 3-8 9z"),
    shape("#6aa9e9", ovals(18, 30, 3.5, 4.5)),
    shape("#6aa9e9", oval(24, 29, 18, 17)),
    shape(
      GOLD,
      "M6 24q-5-5 1-9 0-6 7-5 3-5 10-3 7-2 10 3 7-1 7 5 6 4 1 9-4 0-5-4-4 2-7-1-6 4-12 0-3 3-7 1-1 4-5 4z",
    ),
    shape(WHITE, "m15 39 1-6 3.5 6zm18 0-1-6-3.5 6z"),
    eyes(mood, 27.5, INK, KEEN_EYES),
    mouth(mood, 36),
  ],
  // The snow woman.
  "6dan": (mood) => [
    shape("#a9cdee", "M24 3q18 0 18 20 0 14 4 22H2q4-8 4-22Q6 3 24 3z"),
    shape(WHITE, "M24 13q5 7 13 8 2 21-13 21T11 21q8-1 13-8z"),
    line(WHITE, "M35 8v10m-4.3-7.5 8.6 5m0-5-8.6 5"),
    cheeks(32, 9),
    eyes(mood, 27, INK, HALF_SHUT_EYES),
    mouth(mood, 34),
  ],
  // A tengu.
  "7dan": (mood) => [
    shape(WHITE, "M24 8q17 0 19 14l3 8-3 1 2 9-7-1-3 6-11 1-11-1-3-6-7 1 2-9-3-1 3-8Q7 8 24 8z"),
    shape("#e0503f", oval(24, 27, 14.5, 16)),
    shape(NIGHT, "m18 12 2-9h8l2 9q-6 3-12 0z"),
    shape(WHITE, "M22 21q-5-6-12-4 3 5 12 4zm4 0q5-6 12-4-3 5-12 4z"),
    eyes(mood, 24.5, INK, KEEN_EYES),
    mouth(mood, 36),
    shape("#f0705c", "M23 27.5 42 28q4 1 4 3t-4 2.5L23 33"),
  ],
  // An owl.
  "8dan": (mood) => [
    shape("#8d6b4f", "M6 11q5 1 8 3h20q3-2 8-3 3 10 2 19-2 16-20 16T4 30q-1-9 2-19z"),
    shape("#fbe9cf", ovals(8, 27, 8)),
    line("#e6cfa8", "m15 39 2 2 2-2m3 2 2 2 2-2m3-2 2 2 2-2"),
    shape(NIGHT, "M16 10h16v6q-8 2-16 0zM24 2l16 5.5L24 13 8 7.5z"),
    line(GOLD, "M24 7.5 37 9v7"),
    eyes(mood, 27),
    shape(GOLD, "m24 30 3 3-3 5-3-5z"),
  ],
  // A dragon.
  "9dan": (mood) => [
    shape(
      GOLD,
      "m15 15-3-5-6-1 1-3 4 .5L10 2l3.5-.5L20 13zm18 0 3-5 6-1-1-3-4 .5L38 2l-3.5-.5L28 13z",
    ),
    shape("#f08a4b", "m24 7 4 5 15 4-3 5 7 4-6 4 3 7H4l3-7-6-4 7-4-3-5 15-4z"),
    shape("#3fa37a", oval(24, 26, 15.5, 14)),
    shape("#bfe6b4", oval(24, 37, 12, 8.5)),
    line(INK, "M21 32.5v.5m6-.5v.5M14 35q-7-2-8 4t-4 5m32-9q7-2 8 4t4 5"),
    eyes(mood, 23, INK, KEEN_EYES),
    mouth(mood, 37),
  ],
  master: (mood) => [
    shape(WHITE, oval(24, 5.5, 4.5, 4)),
    line("#c9971c", "M16 6.5h16"),
    shape(WHITE, ovals(16, 24, 4.5, 7)),
    shape(SKIN, oval(24, 23, 15, 15)),
    shape(WHITE, "M11 30q13 8 26 0 0 8-5 11l-1-2q-2 5-7 8-5-3-7-8l-1 2q-5-3-5-11z"),
    shape(WHITE, "M22 17q-8-5-14 5 7-3 14-3zm4 0q8-5 14 5-7-3-14-3z"),
    eyes(mood, 24, INK, HALF_SHUT_EYES),
    mouth(mood, 35.5),
    shape(WHITE, "M24 29.5q-7-3-12 6 8 1 12-3.5 4 4.5 12 3.5-5-9-12-6z"),
  ],
};
