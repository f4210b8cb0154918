// What the devices in a room share, and what they say to each other. docs/rooms.md explains it.
import type { Player, SaveError } from "../../../engine/engine.js";
import type { Score } from "../../../engine/ranks.js";

/** Anyone may write a person: the later revision wins. */
export interface Person {
  /** Begins with the device that brought them. */
  id: string;
  name: string;
  animal: string;
  /** How many were in the room before them. */
  arrival: number;
  /** The device that plays for them. Empty once they have left. */
  device: string;
  revision: number;
}

export type Seat = { person: string } | { computer: Exclude<Player, "human"> };

/** Only the maker writes the plan. */
export interface Plan {
  revision: number;
  maker: string;
  /** For the next game. */
  seats: Seat[];
  /** Devices. */
  removed: string[];
}

/** The maker deals a game, and the seat to move extends it. */
export interface Game {
  /** From 1. */
  number: number;
  /** The engine's save before any move. */
  save: string;
  /** By seat: a person's id, or null for a computer. */
  seats: (string | null)[];
  /** The digest of the text that holds its deck, and the number of parts that it travels in. */
  deck: { digest: string; parts: number } | null;
  /** The tally of the games before it. */
  score: Score | null;
  /** The engine's log of the people's moves. A computer's follow from the deal. */
  picks: string;
  /** The latest revision of anyone who has picked. It outranks a device that has lost its seat. */
  term: number;
}

export interface Room {
  plan: Plan;
  /** In order of arrival. */
  people: Person[];
  /** The last two, so that a device that was away can still show how the earlier one ended. */
  games: Game[];
  /** The highest game number that anyone has asked for with もう一回. */
  wanted: number;
}

export type Body =
  | { type: "room"; room: Room }
  | { type: "beat"; digest: string; isAway: boolean }
  | { type: "ask"; deck: string; part: number }
  | { type: "part"; deck: string; part: number; text: string }
  | { type: "reaction"; person: string; reaction: number };
export type Message = Body & { version: number; from: string };

/** `to` is "state", which the relay retains, "live", or a device. */
export interface Letter {
  to: string;
  message: Message;
}

/** One device's side of the protocol. */
export interface Peer {
  device: string;
  room: Room | null;
  digest: string;
  /** Decks' texts, by digest. */
  decks: Record<string, string>;
  isAway: boolean;
  /** Ticks since it connected. Null while it is offline. */
  ticks: number | null;
  /** The digest of the room that the relay last delivered. */
  relayed: string;
  /** The other devices that have been heard lately. */
  others: Record<string, { silence: number; isAway: boolean }>;
  download: {
    deck: string;
    parts: string[];
    tries: number;
    isAsked: boolean;
    isOverdue: boolean;
  } | null;
  /** Someone in the room has a newer release. */
  isOutdated: boolean;
}

export type Input =
  | { type: "online" | "offline" | "tick" }
  | { type: "away"; isAway: boolean }
  | { type: "edit"; room: Room; deck?: string }
  | { type: "message"; data: unknown };

export interface Outcome {
  peer: Peer;
  letters: Letter[];
  reaction?: Message & { type: "reaction" };
}

/** What the engine finds wrong with a game that has arrived. */
export type Judge = (game: Game) => SaveError | undefined;
