// How well a word is held, worked out by FSRS from the answers that were given for it.
import { FSRSAlgorithm, Rating } from "ts-fsrs";

/** @typedef {"known" | "hard" | "unproven"} Verdict */

/** When each verdict was given, in order. A round has one time, so no answer can be there twice. */
/** @typedef {Record<Verdict, number[]>} Answers */

/**
 * @typedef {object} Memory
 * @property {number} met The time of the first answer.
 * @property {number} asked The time of the last.
 * @property {Verdict} verdict The last that proved anything.
 * @property {number} due A day, as `dayOf` counts them.
 * @property {number} stability In days.
 * @property {number} difficulty From 1 to 10, or 0 while nothing is proven.
 */

/** @type {Verdict[]} */
export const VERDICTS = ["known", "hard", "unproven"];

const DAY_MINUTES = 24 * 60;
/** Below FSRS's usual 0.9, which leaves a few minutes a day too little room for new words. */
const fsrs = new FSRSAlgorithm({ request_retention: 0.85 });

/** The local calendar day, counted from 1970. @param {number} time */
export const dayOf = (time) =>
  Math.floor((time / 60_000 - new Date(time).getTimezoneOffset()) / DAY_MINUTES);

/**
 * @param {Answers} answers At least one.
 * @returns {Memory}
 */
export function memoryOf(answers) {
  const inOrder = VERDICTS.flatMap((verdict) =>
    answers[verdict].map((time) => ({ time, verdict })),
  ).sort((a, b) => a.time - b.time);
  const [met, asked] = [inOrder[0].time, inOrder[inOrder.length - 1].time];

  let state = { stability: 0, difficulty: 0 };
  let last = { day: dayOf(met), verdict: /** @type {Verdict} */ ("unproven") };
  for (const { time, verdict } of inOrder) {
    if (verdict === "unproven") continue;
    const day = Math.max(dayOf(time), last.day);
    state = fsrs.next_state(
      state,
      day - last.day,
      verdict === "known" ? Rating.Good : Rating.Again,
    );
    last = { day, verdict };
  }
  // A word paired minutes after it was shown has yet to last a night.
  const shown = dayOf(Math.max(met, answers.hard.at(-1) ?? 0));
  const interval = shown === last.day ? 1 : fsrs.next_interval(state.stability, 0);
  const due = last.day + (last.verdict === "known" ? interval : 0);
  return { met, asked, verdict: last.verdict, due, ...state };
}

/**
 * The chance that the word would be recalled.
 * @param {Memory} memory
 * @param {number} today
 */
export const chanceOf = ({ asked, stability, verdict }, today) =>
  verdict === "known" ? fsrs.forgetting_curve(Math.max(0, today - dayOf(asked)), stability) : 0;
