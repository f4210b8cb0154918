// The upper half of each figure, in a box of 60 by 45, from the back to the front. real-cards.css has
// the paints.

/** @typedef {[paint: string, d: string][]} Strokes */

/** @type {Strokes} */
const BODY = [
  ["robe", "M7 45q1-12 15-14h16q14 2 15 14z"],
  ["gold", "m22 31 8 9 8-9 5 1.3L33.5 45h-7L17 32.3z"],
];
/** @type {Strokes[0]} */
const HEAD = ["skin", "M22 19a8 8 0 0 1 16 0v4a8 8.5 0 0 1-16 0z"];
/** @type {Strokes[0]} */
const EYES = ["eyes", "M26.5 21.3v.7m7-.7v.7"];
/** @type {Strokes[0]} */
const SMILE = ["line", "M27.5 26.3q2.5 2.2 5 0"];

/** By number. @type {Record<number, Strokes | undefined>} */
export const COURT = {
  11: [
    ...BODY,
    ["hair", "M20.5 15h19q3 7 1.5 13h-22q-1.5-6 1.5-13z"],
    HEAD,
    ["gold", "M32 11q3-9 16-8-2 9-16 8z"],
    ["robe", "M18.5 17.5Q17 8 29 8q13 0 13 8-11-1.5-23.5 1.5z"],
    EYES,
    SMILE,
  ],
  12: [
    ["hair", "M19.5 18q0-8 10.5-8t10.5 8q6 10 4 17h-29q-2-7 4-17z"],
    ...BODY,
    HEAD,
    ["hair", "M21 21q0-10 9-10t9 10q-7-1-9-5.5Q28 20 21 21z"],
    ["gold", "M23 13 20.5 5.5l6 3L30 2.5l3.5 6 6-3L37 13q-7-2.5-14 0z"],
    EYES,
    ["lips", "M27.3 26.3h5.4q-2.7 3.7-5.4 0z"],
  ],
  13: [
    ...BODY,
    ["white", "M20.5 15h19q4 8 2 14h-23q-2-6 2-14z"],
    HEAD,
    ["white", "M22 23q2 3 4.5 2 3.5-2 7 0 2.5 1 4.5-2 1.5 11-8 15-9.5-4-8-15z"],
    ["gold", "M20.5 17 17.5 5l7 5L30 2.5l5.5 7.5 7-5-3 12z"],
    ["robe", "m30 10 2 2.5-2 2.5-2-2.5z"],
    EYES,
    ["line", "M28 28.5q2 1.2 4 0"],
  ],
};

/** @type {Strokes} */
export const JESTER = [
  BODY[0],
  ["gold", "m22 29-7 8 8-1 1 7 6-5 6 5 1-7 8 1-7-8z"],
  HEAD,
  ["robe", "M21 18q-2-8-10-4 4-11 14-3 0-6 5-8 5 2 5 8 10-8 14 3-8-4-10 4-9-3-18 0z"],
  ["gold", "M8.5 16a2.3 2.3 0 1 0 0-.1zm38.5 0a2.3 2.3 0 1 0 0-.1z"],
  EYES,
  ["lips", "M26 25.5h8q-4 6.5-8 0z"],
];
