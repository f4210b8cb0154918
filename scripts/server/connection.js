import { Duplex } from "node:stream";

/** WebSocket's close codes. */
export const CLOSED = { normally: 1000, pastLimit: 1008, tooLarge: 1009, full: 1013 };

/** The one error that a client is told is its own fault. One that only slept comes back at once. */
export class Refusal extends Error {}

/** A token bucket: whether that much more may pass. @param {{ burst: number, perSecond: number }} rate */
function allowance({ burst, perSecond }) {
  let [left, countedAt] = [burst, performance.now()];
  return (/** @type {number} */ amount) => {
    const now = performance.now();
    left = Math.min(burst, left + ((now - countedAt) / 1000) * perSecond) - amount;
    countedAt = now;
    return left >= 0;
  };
}

/**
 * Finds the headers in a stream of MQTT packets. A broker learns a packet's size only when it holds
 * all of it, which may be 256 MB.
 */
function headerReader() {
  /** @type {number[]} */
  let header = [];
  let bodyLeft = 0;
  return function* (/** @type {Buffer} */ data) {
    let at = bodyLeft;
    while (at < data.length) {
      const byte = data[at++];
      const isWhole = header.push(byte) === 5 || (header.length > 1 && byte < 128);
      if (!isWhole) continue;
      const [first, ...digits] = header;
      const bytes = digits.reduceRight((sum, digit) => sum * 128 + (digit % 128), 0);
      header = [];
      at += bytes;
      yield { type: first >> 4, bytes };
    }
    bodyLeft = at - data.length;
  };
}

/** A receiver must send these for whatever others publish, so they do not count against it. */
const isAcknowledgement = (/** @type {number} */ type) => type >= 4 && type <= 7;

/**
 * A WebSocket as the stream that the broker reads and writes, closed as soon as it passes a limit.
 * @param {import("ws").WebSocket} socket
 * @param {import("./limits.js").Limits} limits
 */
export function limitedStream(socket, limits) {
  const [mayMessages, mayBytes] = [limits.messageRate, limits.byteRate].map(allowance);
  const headersIn = headerReader();
  const stream = new Duplex({
    read() {},
    // Never waits: the broker would hold up other rooms' messages for a phone that is asleep.
    writev(chunks, done) {
      socket.send(Buffer.concat(chunks.map(({ chunk }) => chunk)));
      if (socket.bufferedAmount > limits.backlogBytes) socket.terminate();
      done();
    },
    destroy(error, done) {
      socket.close(error instanceof Refusal ? CLOSED.pastLimit : CLOSED.normally);
      done(error);
    },
  });

  /** @param {Buffer} data */
  function refusalOf(data) {
    if (!mayBytes(data.length)) return CLOSED.pastLimit;
    for (const { type, bytes } of headersIn(data)) {
      if (bytes > limits.messageBytes) return CLOSED.tooLarge;
      if (!isAcknowledgement(type) && !mayMessages(1)) return CLOSED.pastLimit;
    }
  }

  socket.on("message", (/** @type {Buffer} */ data) => {
    if (stream.destroyed) return;
    const refusal = refusalOf(data);
    if (!refusal) return stream.push(data);
    socket.close(refusal);
    stream.destroy();
  });
  socket.on("error", () => stream.destroy());
  socket.on("close", () => stream.push(null));
  return stream;
}
