// Learning a deck's words: what cpp/wasm/study.cpp binds, and the kinds in word_series.cpp. Rows count from 1.

/** All that the engine knows of a row's text. */
export interface Entry {
  /** A number for each thing that either side can mean. Rows that share one are never in one round. */
  senses: number[];
  /** The most pairs of a round in which it can still be read. */
  room: number;
}

/** To go on until so many words have been asked on that day. */
export interface More {
  day: number;
  words: number;
}

/** One person, one deck, one day. Days count from 1 January 1970. */
export interface Learning {
  entries: Entry[];
  /** For each entry, what `latestAnswers` and `wordAnswer` have given, in any order. */
  answers: number[][];
  today: number;
  isLongDay?: boolean;
  /** It takes the place of the day's length, until it has passed. */
  exam?: number | null;
}

export interface WordStanding {
  stage: "unmet" | "learning" | "set-aside" | "known";
  /** The days on which it was missed. */
  misses: number;
  /** In days. */
  dueIn: number;
  /** What today's answers came to. */
  today: "met" | "learnt" | "kept" | "missed" | "unproven" | "set-aside" | null;
}

export interface WordProgress {
  words: WordStanding[];
  /** The rows that have been met. */
  byWeakness: number[];
  /** What is left of today: words to ask again, and new ones. */
  reviews: number;
  fresh: number;
  /** In how many days there is next something to do. */
  restDays: number;
  /** Null when every word has been asked today. */
  more: More | null;
  /** Of a day, where there is no exam. */
  minutes: { short: number; long: number };
  /** `isInTime`: every word will be met and asked again, with no day over an hour. */
  exam: { days: number; minutes: number; isInTime: boolean } | null;
}

/** A round of the kind "words", whose `known` is a `Learning`, and which may have asked for `more`. */
export interface WordsPlan {
  /** The rows that have to be shown first. */
  fresh: number[];
  /** How many words are left of the day, these included. */
  left: number;
}

/** "missed" asks all the wanted rows, and the next two one round of them. "face-up" asks any rows. */
export type DrillWay = "missed" | "listening" | "face-down" | "face-up";

/** A round of the kind "drill". Its `known` has `entries`, the `wanted` and `spare` rows, and a `seed`. */
export interface DrillPlan {
  round: number;
  rounds: number;
}

export declare class Study {
  /** The day, which turns at 4 in the morning, at a time on the person's own clock read as UTC. */
  static studyDay(localTime: number): number;
  /** Whether the deck has a round that is large enough to prove anything. */
  static canStudy(entries: Entry[]): boolean;
  static wordProgress(learning: Learning): WordProgress;
  /** An answer that no game gave: "I know this one", or one that an earlier release stored. */
  static wordAnswer(
    day: number,
    mark: "paired" | "missed" | "wrong-partner" | "left-over" | "set-aside",
  ): number;

  /** What the latest turn of one person's face-up game has shown. Noting an answer twice changes nothing. */
  latestAnswers(entries: Entry[], today: number): { row: number; answer: number }[];
}
