// What is stored of decks. docs/storage.md says how long each is kept.
import type { Deck, Row } from "../deck.js";
import type { List } from "../list.js";

/** A deck whose photos are named by their fingerprints, and stored apart. */
export interface PackedDeck extends Omit<Deck, "rows"> {
  rows: (string | { photoId: string })[][];
}

/** Once for all the versions of a deck that show it. */
export interface Photo {
  lineage: string;
  id: string;
  photo: string;
}

/** One deck in the library. */
export interface Entry<Version = Deck> {
  /** The current version. */
  deck: Version;
  /** The ids of all that this stands for, the current one too. */
  versions: string[];
  /** The person made or changed it, so no link may replace it. */
  isOwn: boolean;
  /** The `revised` of the version that it began as or last took from a link. */
  received: number;
  /** As it was typed, with what is not on the cards. */
  list?: List;
}

export type PackedEntry = Entry<PackedDeck>;

/** The library's entries of one lineage. There are several where none could take another's place. */
export interface Family {
  lineage: string;
  /** The one revised last comes first. */
  entries: PackedEntry[];
}

/** A deck being made or edited. */
export interface Draft {
  list: List;
  /** They follow the list's rows. */
  photoRows: Row[];
  languages: string[];
  /** Unless the list's title line is to be it. */
  title?: string;
  lineage: string;
  revised: number;
  origin?: Origin;
  /** From the key that a row's words give it to the key that it carries. */
  carried?: Record<string, string>;
}

/** The version that a draft began as. */
export interface Origin {
  id: string;
  revised: number;
  name: string;
  /** It is in the library, and saving will replace it. */
  isEdited: boolean;
  /** Of the list that the library had with it. */
  listMark?: string;
}

export interface KeptDraft {
  key: string;
  /** New each time it is written. */
  stamp: string;
  /** The one that it was written in. */
  tab: string;
  draft: Draft;
}
