import "./portraits.css";
import { cheeks, eyes, INK, mouth, oval, ovals, patch, portrait, shape } from "./expressions.js";

/** @import { Mood } from "./expressions.js" */
/** @typedef {keyof typeof DRAWINGS} Animal */

const [WHITE, CREAM, PINK, COAL] = ["#fffdf8", "#fbe9cf", "#f7a8b4", "#45403f"];
const HEAD = oval(24, 29, 19, 16);

const nose = (fill = INK) => patch(fill, "M21.5 30.5q2.5-1.5 5 0-.5 3-2.5 3t-2.5-3");
/** @param {Mood} mood */
const face = (mood, noseColour = INK) => [
  cheeks(),
  eyes(mood, 27),
  nose(noseColour),
  mouth(mood, 35.5),
];

/** @satisfies {Record<string, (mood: Mood) => unknown[]>} */
const DRAWINGS = {
  cat: (mood) => [
    shape("#f7b55e", "M6 24Q4 10 8 4q8 3 13 10h6Q32 7 40 4q4 6 2 20z"),
    patch(PINK, "M9 19q-1-6 .5-10 4 2 7 6zm30 0q1-6-.5-10-4 2-7 6z"),
    shape("#f7b55e", HEAD),
    patch("#d9822f", "m22 14 2 8 2-8zm-6 1 3 5 1-6zm16 0-3 5-1-6z"),
    shape("none", "m1 29 7 1m-6 6 6-2m39-5-7 1m6 6-6-2"),
    face(mood, "#d9566a"),
  ],
  dog: (mood) => [
    shape(CREAM, oval(24, 27, 17, 18)),
    patch("#e2b27c", oval(31, 26, 5.5, 6)),
    shape("#9c6238", "M15 10Q3 9 1.5 26q0 7 5 6Q12 28 15 10m18 0q12-1 13.5 16 0 7-5 6Q36 28 33 10"),
    face(mood),
  ],
  rabbit: (mood) => [
    shape(WHITE, ovals(8, 13, 5, 12)),
    patch(PINK, ovals(8, 12, 2.2, 8)),
    shape(WHITE, oval(24, 31, 18, 14.5)),
    cheeks(35),
    eyes(mood, 29),
    patch("#e8798a", oval(24, 33, 2, 1.4)),
    mouth(mood, 36.5),
  ],
  bear: (mood) => [
    shape("#b97d4b", ovals(14, 13, 7)),
    patch(CREAM, ovals(14, 13, 3.5)),
    shape("#b97d4b", HEAD),
    patch(CREAM, oval(24, 35.5, 8.5, 7)),
    face(mood),
  ],
  panda: (mood) => [
    shape(COAL, ovals(14, 13, 6.5)),
    shape(WHITE, HEAD),
    patch(COAL, ovals(7.6, 26.3, 6.2, 5.8)),
    cheeks(35),
    eyes(mood, 26.5, WHITE),
    nose(),
    mouth(mood, 36),
  ],
  frog: (mood) => [
    shape(
      "#86cc63",
      "M8 20a8.5 8.5 0 1 1 16-6 8.5 8.5 0 1 1 16 6q5 4 5 11 0 13-21 13T3 31q0-7 5-11",
    ),
    patch(WHITE, ovals(7.8, 15.5, 5.4)),
    cheeks(31),
    eyes(mood, 15.5),
    shape("none", "M22 25v.3m4-.3v.3"),
    mouth(mood, 31),
  ],
  pig: (mood) => [
    shape("#f291a5", "M7 22Q2 12 5 7q9 0 14 7h10q5-7 14-7 3 5-2 15z"),
    shape("#fcc4cd", HEAD),
    cheeks(),
    eyes(mood, 24),
    shape("#f291a5", oval(24, 31, 6, 4)),
    shape("none", "M22 30v2m4-2v2"),
    mouth(mood, 37.5),
  ],
  chick: (mood) =>
    [
      shape("#ffdc52", "M22 11q-6-5-3-7t5 4q1-7 5-5t-3 8"),
      shape("#ffdc52", oval(24, 27.5, 19, 17.5)),
      cheeks(32),
      eyes(mood, 25),
      mood === "glad" && shape("#e8636f", "M19.5 32q4.5 13 9 0"),
      shape("#f79233", "m18.5 32 5.5-3.5 5.5 3.5-5.5 3z"),
    ].filter(Boolean),
};

/**
 * @param {Animal} id
 * @param {Mood} mood
 */
export const animal = (id, mood = "calm") => portrait(DRAWINGS[id](mood));
