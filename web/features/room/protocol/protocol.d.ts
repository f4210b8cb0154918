// What the devices in a room say to each other. docs/formats.md explains it.
import type { SaveError } from "../../../engine/engine.js";
import type { Game, Room } from "../../../household/rooms/room.js";

export type * from "../../../household/rooms/room.js";

/** What a device says of the people at it. */
export interface Attention {
  /** Its page is hidden. */
  isAway: boolean;
  /** The room's screen is open, so the next game's cards and seats may be about to change. */
  isChoosing: boolean;
}

export type Body =
  | { type: "room"; room: Room }
  | ({ type: "beat"; digest: string } & Attention)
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
  attention: Attention;
  /** Ticks since it connected. Null while it is offline. */
  ticks: number | null;
  /** The digest of the room that the relay last delivered. */
  relayed: string;
  /** The other devices that have been heard lately. */
  others: Record<string, Attention & { silence: number }>;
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
  | { type: "attention"; attention: Partial<Attention> }
  | { type: "edit"; room: Room; deck?: string }
  | { type: "message"; data: unknown };

export interface Outcome {
  peer: Peer;
  letters: Letter[];
  reaction?: Message & { type: "reaction" };
}

/** What the engine finds wrong with a game that has arrived. */
export type Judge = (game: Game) => SaveError | undefined;
