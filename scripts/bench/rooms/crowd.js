// Many rooms at once on loopback, every device with the page's own protocol, sealing and engine.
import { fork } from "node:child_process";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { percentile } from "../report.js";

export const CARDS = 16;

/** @param {number} count */
export async function crowdOf(count) {
  const relay = fork(new URL("relay.js", import.meta.url));
  const [address] = await once(relay, "message");
  /** @type {number[]} */
  const memory = [];
  relay.on("message", (rss) => memory.push(Number(rss)));
  relay.send("memory");
  const sampling = setInterval(() => relay.send("memory"), 1000);

  // On one thread the devices would wait for each other, and not for the relay.
  const shares = await Promise.all(
    [Math.ceil(count / 2), Math.floor(count / 2)].map(async (rooms) => {
      const workerData = { address, rooms, cards: CARDS };
      const devices = new Worker(new URL("devices.js", import.meta.url), { workerData });
      return (await once(devices, "message"))[0];
    }),
  );
  clearInterval(sampling);
  relay.disconnect();
  const delays = shares.flatMap((share) => share.delays);
  const total = (/** @type {string} */ name) => shares.reduce((sum, share) => sum + share[name], 0);
  return {
    picks: delays.length,
    unfinished: total("unfinished"),
    delivery: percentile(delays, 0.95),
    bytesEach: total("bytes") / count,
    memoryEach: (Math.max(...memory) - memory[0]) / count,
  };
}
