// A room: a series that several devices hold, and what one of them keeps of it. docs/formats.md explains it.
import type { Past, RoomPlan } from "../../engine/room.js";
import type { Seat } from "../seats.js";

/** Someone in a room, who is a guest to every other device. Anyone may write one: the later revision wins. */
export interface Person {
  /** Begins with the device that brought them. */
  id: string;
  /** Empty for one who is called by their animal. */
  name: string;
  animal: string;
  /** A rank or an age, if their device knows one. */
  strength: string;
  /** How many were in the room before them. */
  arrival: number;
  /** The device that plays for them. Empty once they have left. */
  device: string;
  /** Their place in the queue for the next game's seats. With 0 they watch. */
  queued: number;
  revision: number;
}

/** What the dealer has set for someone, by the id that the engine gives their seat. */
export type Terms = Pick<Seat, "tries" | "again" | "strength"> & { id: string };

/** What is asked for. */
export interface Rules {
  query: string;
  evensUp: boolean;
  /** The number of the first game that is under them. */
  since: number;
  /** A deck that is built in, or is in the library of whoever chose it. */
  deck: { lineage: string; title: string } | null;
  terms: Terms[];
}

/** The later revision wins. */
export interface Plan {
  revision: number;
  /** The person whose device deals, and who says what is played and who is removed. */
  dealer: string;
  rules: Rules;
  /** The levels of the next game's. */
  computers: string[];
  /** People. */
  removed: string[];
}

export interface DeckLabel {
  /** Of the text that holds the rows that were dealt. */
  digest: string;
  /** How many the text travels in. */
  parts: number;
}

/** The dealer deals a game, and the seat to move extends it. */
export interface Game {
  /** From 1. */
  number: number;
  /** The engine's save before any move. */
  save: string;
  /** By seat: a person's id, or null for a computer. */
  seats: (string | null)[];
  deck: DeckLabel | null;
  /** The games before it. */
  past: Past;
  /** Whose help evening up has changed for it. */
  changed: RoomPlan["changed"];
  /** The engine's log of the people's moves. A computer's follow from the deal. */
  picks: string;
  /** The latest revision of anyone who has picked. It outranks a device that has lost its seat. */
  term: number;
}

export interface Room {
  plan: Plan;
  /** In order of arrival. */
  people: Person[];
  /** The last two, and any earlier one whose end one of its players has still to see. */
  games: Game[];
  /** For each person, the latest game that has been on their table. */
  reached: { id: string; number: number }[];
  /** The games whose deck its owner has deleted. No device keeps or sends that. */
  erased: number[];
  /** The highest game number that anyone has asked for with もう一回. */
  wanted: number;
}

/** How far a device has shown a game. */
export interface Shown {
  number: number;
  /** The game's first save. Two dealers may each have dealt one of a number. */
  opening: string;
  picks: string;
}

/** What brings a device back to its own seats with no question. */
export interface Kept {
  secret: string;
  relay: string;
  device: string;
  /** When it was last in the room. */
  at: number;
  /** The one that opened the room last has it. */
  tab: string;
  /** Those in the room who are people of this household. */
  own: { id: string; person: string }[];
  room: Room | null;
  shown: (Shown & { save: string; resultId: string }) | null;
  /** The games that were dealt from this device's library. */
  lent: { number: number; lineage: string }[];
  /** The people who left the room from this device. */
  left: string[];
}
