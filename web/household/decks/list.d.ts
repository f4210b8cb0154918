// A deck's list as it was typed, pasted or opened. The library keeps it for the next edit.

/** A person may choose any of these, and the rest are guessed. */
export interface Reading {
  separator: string;
  /** Whether the first row after any title is a heading. */
  heading: boolean;
  /** Of the fronts and the backs. The same twice makes rows of one side. */
  columns: number[];
  encoding?: string;
  /** Whether title lines are taken off the top. */
  title?: boolean;
  /** How many there are. */
  titleRows?: number;
  /** Whether numbers and bullets are taken off the lines. */
  numbers?: boolean;
  /** Whether a semicolon ends a row. */
  semicolons?: boolean;
  /** Whether the cells are HTML. */
  html?: boolean;
  /** Whether blocks of columns that lie side by side are read one below another. */
  blocks?: boolean;
  /** Whether each line is paired with the next. */
  alternating?: boolean;
  /** The first and last row to use, from 1, of a list too long for one deck. */
  range?: number[];
  /** Which of a workbook's sheets, from 0. */
  sheet?: number;
  /** The page wrote the list itself, so its cells mean what they say. */
  isLiteral?: boolean;
}

export interface List {
  text: string;
  chosen: Partial<Reading>;
  /** Until the text is changed. Its bytes are a character each. */
  file?: { bytes: string; encoding: string };
  /** A workbook's, until the text is changed or saved. */
  sheets?: { name: string; text: string }[];
  /** An empty row is on show below the others. */
  isAdding?: boolean;
  /** Whoever types a list needs no question about its first row. */
  isTyped?: boolean;
}
