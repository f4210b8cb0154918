type Of<Keys extends string> = Record<Keys, string>;
type Counted = (count: number) => string;
type Named = (name: string) => string;

import type { Player, Problem, SaveError, Setup, Verdict } from "../engine.js";
import type { FileError } from "../storage/records-file.js";

/** Everything the page says, in one language. */
export interface Words {
  title: string;
  otherLanguage: string;
  /** Between the parts of a spoken label, between short facts, and after a sentence. */
  comma: string;
  dot: string;
  stop: string;
  close: string;

  pairs: Counted;
  turns: Counted;
  seconds(seconds: string): string;
  minutes(minutes: number, seconds: number): string;

  toolbar: Of<"reset" | "resume" | "review" | "menu" | "back" | "on" | "out"> & {
    /** In two halves, for two lines on a phone. */
    modes: Record<Setup["mode"], [string, string]>;
  };
  modes: Of<Setup["mode"] | "daily">;
  levels: Of<Exclude<Player, "human">>;

  board: Of<"name" | "down" | "up" | "matched" | "joker"> & {
    place(row: number, column: number): string;
    suits: Of<string>;
    playingCard(suit: string, rank: number): string;
    picture: Named;
  };

  status: Of<
    "draw" | "ready" | "cleared" | "timeUp" | "dismiss" | "repeat" | "pairs" | "clock" | "turns"
  > & {
    player: Counted;
    computer(level: string, seat: string): string;
    turn: Named;
    wins: Named;
    jointWin(names: string[]): string;
    pairsLeft: Counted;
    daily(date: string): string;
  };

  speech: Of<"dealt" | "resumed" | "offer" | "pair" | "miss" | "dismiss" | "turnedDown"> & {
    clock: Counted;
  };

  menu: Of<
    | "saved"
    | "unreadable"
    | "computer"
    | "games"
    | "last"
    | "setup"
    | "setupHint"
    | "dailyHint"
    | "sound"
  >;

  setup: Of<"title" | "start" | "seats" | "human" | "name" | "untimed"> & {
    fields: Of<"faces" | "cards" | "match" | "time" | "pace">;
    faces: Of<Setup["faces"]>;
    match: Of<Setup["match"]>;
    pace: Of<Setup["pace"]>;
    paceNote: Of<"slow" | "manual">;
    seat: Counted;
    people: Counted;
    versus: Named;
    deck(faces: string, cards: string): string;
  };

  result: Of<
    | "cleared"
    | "timeUp"
    | "again"
    | "time"
    | "found"
    | "newBest"
    | "firstClear"
    | "noBest"
    | "notFirst"
  > & {
    best: Named;
  };

  review: Of<
    | "thinking"
    | "lucky"
    | "slips"
    | "luckyKey"
    | "slipKey"
    | "dashed"
    | "chartLabel"
    | "onBoard"
    | "list"
    | "chart"
    | "player"
  > & {
    verdicts: Of<Verdict>;
    turn: Counted;
    par(turns: string, par: string): string;
    chance(name: string, percent: number): string;
    overlooked: Named;
    ahead: Named;
    turnOf(turn: number, turns: number): string;
  };

  records: Of<
    | "title"
    | "none"
    | "games"
    | "clears"
    | "bestTime"
    | "fewestTurns"
    | "tally"
    | "begun"
    | "export"
    | "import"
    | "noRoom"
  > & {
    score(won: number, lost: number, drawn: number): string;
    trend(measure: string, games: number): string;
    imported: Counted;
    errors: Of<FileError>;
  };

  share: Of<"action" | "invitation" | "copied" | "copyThis">;
  rules: { title: string; sections: [heading: string, text: string][] };

  notices: Of<"notSaving" | "fallback"> & {
    problems: Record<Problem["error"], Named>;
    saves: Of<SaveError | "gone">;
  };
}
