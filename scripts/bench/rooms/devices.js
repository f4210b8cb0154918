// A thread's share of a crowd: each of its rooms plays one game at a person's pace.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { WebSocket } from "ws";
import { playRoom } from "../../harness/room-game.js";

/** Between a device and the relay, so 50 ms from one device to another. */
const HOP_MS = 25;
/** From pick to pick, with a share of the time that a miss shows. */
const PAUSE_MS = 2000;
const BETWEEN_ROOMS_MS = 20;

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

globalThis.WebSocket = /** @type {any} */ (DistantSocket);
const { address, rooms, cards } = workerData;
const games = await Promise.allSettled(
  Array.from({ length: rooms }, async (_, room) => {
    await sleep(room * BETWEEN_ROOMS_MS);
    return playRoom([address, address], { cards, pauseMs: PAUSE_MS });
  }),
);
parentPort?.postMessage({
  delays: games.flatMap((game) => (game.status === "fulfilled" ? game.value : [])),
  unfinished: games.filter(({ status }) => status === "rejected").length,
  bytes,
});
