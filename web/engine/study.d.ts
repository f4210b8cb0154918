// Learning a deck's words: the part of `Engine` that cpp/wasm/study.cpp binds. Rows count from 1.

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
  /** For each entry, what `answers` and `setAside` have given, in any order. */
  answers: number[][];
  today: number;
  isLongDay?: boolean;
  /** It takes the place of the day's length, until it has passed. */
  exam?: number | null;
  more?: More | null;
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
  /** In how many days there is next something to do, once today is done. */
  restDays: number;
  /** Null when every word has been asked today. */
  more: More | null;
  /** `isInTime`: every word will be met and asked again, with no day over an hour. */
  exam: { days: number; minutes: number; isInTime: boolean } | null;
}

export declare class Study {
  /** The day, which turns at 4 in the morning, at a time on the person's own clock read as UTC. */
  static studyDay(localTime: number): number;
  /** Whether the deck has a round that is large enough to prove anything. */
  static canStudy(entries: Entry[]): boolean;
  static wordProgress(learning: Learning): WordProgress;
  /** The rows of the next round of today's words. None when the day is done. */
  static wordRound(learning: Learning): number[];
  /** The answer "I know this one". */
  static setAside(today: number): number;

  /** What one person's face-up game has shown so far. Noting an answer twice changes nothing. */
  answers(entries: Entry[], today: number): { row: number; answer: number }[];
}
