// Many rooms at once on loopback, each playing one game at a person's pace.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { playRoom } from "../../harness/room-game.js";
import { percentile } from "../lab.js";

export const CARDS = 16;
/** Between a device and the relay, so 50 ms from one device to another. */
const HOP_MS = 25;
const PAUSE_MS = 1500;
const BETWEEN_ROOMS_MS = 10;

let bytes = 0;

/** Delays both ways, and counts what passes. */
class DistantSocket extends WebSocket {
  /** @param {any} data */
  send(data) {
    bytes += data.length;
    setTimeout(() => super.send(data), HOP_MS);
  }

  /** @type {(type: string | symbol, ...details: any[]) => boolean} */
  emit(type, ...details) {
    if (type !== "message") return super.emit(type, ...details);
    bytes += details[0].byteLength;
    setTimeout(() => super.emit(type, ...details), HOP_MS);
    return true;
  }
}

/** @param {number} rooms */
export async function crowdOf(rooms) {
  globalThis.WebSocket = /** @type {any} */ (DistantSocket);
  bytes = 0;
  const relay = fork(new URL("relay.js", import.meta.url));
  const [address] = await once(relay, "message");
  /** @type {number[]} */
  const memory = [];
  relay.on("message", (rss) => memory.push(Number(rss)));
  relay.send("memory");
  const sampling = setInterval(() => relay.send("memory"), 1000);

  const games = await Promise.allSettled(
    Array.from({ length: rooms }, async (_, room) => {
      await sleep(room * BETWEEN_ROOMS_MS);
      return playRoom([address, address], { cards: CARDS, pauseMs: PAUSE_MS });
    }),
  );
  clearInterval(sampling);
  relay.disconnect();
  const delays = games.flatMap((game) => (game.status === "fulfilled" ? game.value : []));
  return {
    picks: delays.length,
    unfinished: games.filter(({ status }) => status === "rejected").length,
    delivery: percentile(delays, 0.95),
    bytesEach: bytes / rooms,
    memoryEach: (Math.max(...memory) - memory[0]) / rooms,
  };
}
