// The dojo's first ten: small and forgetful.
import { cheeks, eyes, INK, line, mouth, oval, ovals, patch, shape } from "./expressions.js";

/** @import { Drawing, Mood } from "./expressions.js" */

const [WHITE, CREAM, PINK, RED, YELLOW] = ["#fffdf8", "#fbe9cf", "#f7a8b4", "#e5484d", "#ffc93c"];

/** It opens when its owner is glad or surprised. @type {(mood: Mood, y: number, half: number) => unknown[]} */
const beak = (mood, y, half) => [
  mood === "glad" || mood === "oops"
    ? shape("#e8636f", `M${25 - half} ${y}q${half - 1} 12 ${2 * half - 2} 0`)
    : [],
  shape(YELLOW, `M${24 - half} ${y}q${half}-6 ${2 * half} 0q-${half} 5-${2 * half} 0`),
];

/** @type {Record<string, Drawing>} */
export const KYU = {
  // A rice ball.
  "10kyu": (mood) => [
    shape(WHITE, "M24 4q5 0 9 7l11 20q4 14-8 14H12Q0 45 4 31l11-20q4-7 9-7z"),
    shape("#2f4038", "M16 38h16v7H16z"),
    patch(RED, oval(24, 13, 3)),
    cheeks(30),
    eyes(mood, 25),
    mouth(mood, 29.5),
  ],
  // A snail.
  "9kyu": (mood) => [
    shape("#f0a95c", oval(24, 19, 17, 16.5)),
    line("#a8622a", "M24 16q-3-2 0-4.5t6 2.5-3 8-11-4q-1-11 10-11.5"),
    line(INK, "M13 28 6 19m29 9 7-9"),
    shape("#f6efb2", ovals(19, 17, 3)),
    shape("#f6efb2", "M24 22q16 0 16 15 0 4 5 6-1 3-8 3H11q-7 0-8-3 5-2 5-6 0-15 16-15z"),
    cheeks(37, 11.5),
    eyes(mood, 32),
    mouth(mood, 37),
  ],
  // A goldfish.
  "8kyu": (mood) => [
    shape("#ffc2a1", "M24 17Q10 14 11 3q9 0 13 7 4-7 13-7 1 11-13 14z"),
    shape("#ffc2a1", "M9 29q-7 0-8 9 6 3 11-2zm30 0q7 0 8 9-6 3-11-2z"),
    shape("#ff7a45", oval(24, 29, 17.5, 16)),
    patch(WHITE, "M12 39q12-9 24 0-5 5.2-12 5.2T12 39"),
    shape(WHITE, ovals(7.5, 26, 5.5)),
    shape("#d6f0ff", oval(43, 15, 2.5) + oval(45, 8, 1.5)),
    eyes(mood, 26),
    mouth(mood, 36),
  ],
  // A hen.
  "7kyu": (mood) => [
    shape(RED, "M17 15q-5-7 0-9 3 0 3.5 2Q20 2 24 2t3.5 6Q28 6 31 6q5 2 0 9z"),
    shape(
      WHITE,
      "M24 12q17 0 17 18 0 7 3 12l-7-1-3 5-5-3-5 3-5-3-5 3-3-5-7 1q3-5 3-12 0-18 17-18z",
    ),
    shape(RED, ovals(2, 36.5, 2.2, 3.8)),
    cheeks(31, 12),
    eyes(mood, 25),
    beak(mood, 31, 5),
  ],
  // A mouse.
  "6kyu": (mood) => [
    shape("#b4b9c4", ovals(13.5, 13, 9.5)),
    patch(PINK, ovals(13.5, 13, 6)),
    shape("#b4b9c4", "M24 15q16 0 16 15 0 9-16 16Q8 39 8 30q0-15 16-15z"),
    line(INK, "m3 32 9 1.5M4 39l9-2.5M45 32l-9 1.5m8 5.5-9-2.5"),
    eyes(mood, 27),
    shape("#e8798a", oval(24, 32.5, 2.2, 1.8)),
    mouth(mood, 37),
  ],
  // A squirrel.
  "5kyu": (mood) => [
    shape("#a85f2c", "M30 44q17 0 16-17 0-6-3-9 6-3 3-11-4-8-13-3-8 6-5 20z"),
    shape("#dd8f4a", "M8 24Q4 13 8 6q7 3 9 11h12q2-8 8-10 4 7 1 17z"),
    shape("#dd8f4a", "M24 14q14 0 15 15 4 3 3 8-2 9-18 9T5 37q-1-5 3-8 1-15 16-15z"),
    patch("#8a4a22", "M22 15h4l-2 10z"),
    patch(CREAM, "M24 31q5-3 12 0 6 4 2 9-4 5-14 5t-15-5q-3-5 3-9 7-3 12 0"),
    cheeks(36, 11),
    eyes(mood, 26.5),
    patch(INK, oval(24, 32, 2, 1.4)),
    mouth(mood, 36),
  ],
  // An octopus.
  "4kyu": (mood) => [
    shape(
      "#f0706a",
      "M24 3q17 0 17 18 0 8-4 13 3 4 7 1 4 1 1 6-5 4-11-1 2 6-3 6t-7-6q-2 6-7 6t-3-6q-6 5-11 1-3-5 1-6 4 3 7-1-4-5-4-13Q7 3 24 3z",
    ),
    shape(WHITE, "M9 12q15-5 30 0l1.5 5q-16-5-33 0zm30 2q0-6 5-8 2 5-5 8 5-2 8 2-4 3-8-2"),
    line("#3f6fb5", "m14 11.5 1.5 2.5m5-3.5 1.5 2.5m5-2.5 1.5 2.5m5-1.5 1 2.5"),
    eyes(mood, 22.5),
    shape("#ffb3a6", oval(24, 31, 6.5, 5.5)),
    mouth(mood, 29),
  ],
  // A tanuki, with the leaf that it changes shape by.
  "3kyu": (mood) => [
    shape("#5a4032", ovals(14, 14, 6)),
    shape("#b08d68", "M24 13q16 0 18 15l4 6-4 1q-3 10-18 10T6 35l-4-1 4-6q2-15 18-15z"),
    patch("#5a4032", "M22 24q-4-5-10 0t-3 11q8 1 13-5zm4 0q4-5 10 0t3 11q-8 1-13-5z"),
    patch(CREAM, oval(24, 37, 8, 6.5)),
    shape("#6dbb5a", "M17 15Q16 3 31 3q2 13-14 12zm-2 2L26 8"),
    eyes(mood, 27.5, WHITE),
    patch(INK, oval(24, 32.5, 2.5, 1.8)),
    mouth(mood, 36.5),
  ],
  // A penguin.
  "2kyu": (mood) => [
    shape("#35507a", oval(24, 24, 19, 19.5)),
    patch(WHITE, "M24 18q-3-7-9-5Q8 16 8.5 27 11 42 24 42.5 37 42 39.5 27 40 16 33 13q-6-2-9 5"),
    shape(RED, "m24 42-8-4v8.5zl8-4v8.5z"),
    cheeks(29, 11),
    eyes(mood, 23),
    beak(mood, 29, 5),
  ],
  // A kappa.
  "1kyu": (mood) => [
    shape("#7fd1b0", oval(24, 28, 18, 17)),
    shape("#2f7d5b", "M24 7q15 0 21 15l-8-3-2 4-5-5-6 4-6-4-5 5-2-4-8 3Q9 7 24 7z"),
    shape("#e3f6ff", oval(24, 8.5, 11, 4.5)),
    cheeks(33),
    eyes(mood, 27.5),
    beak(mood, 35, 8),
  ],
};
