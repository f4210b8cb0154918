// One MQTT 3.1.1 connection over WebSocket, kept to what every broker allows.
import { concatBytes } from "@noble/ciphers/utils.js";
// @ts-expect-error It has no types.
import { mqtt_pkt_ctx } from "u8-mqtt-packet/esm/codec_bind.js";
// @ts-expect-error Nor has this.
import { mqtt_opts_v4 } from "u8-mqtt-packet/esm/codec_v4_lean.js";
import { randomHex } from "./sealing.js";

const codec = mqtt_pkt_ctx(4, mqtt_opts_v4);

const KEEP_ALIVE_SECONDS = 120;
const SUBSCRIPTION_REFUSED = 0x80;
/** WebSocket's close codes for a broken rule, a message too large and a server that is full. */
const REFUSALS = [1008, 1009, 1013];

/**
 * The length of the first packet, once all of it is there. The codec's own reader is not used,
 * because it holds short packets back after a long one that came in pieces.
 * @param {Uint8Array} bytes
 */
function wholePacketIn(bytes) {
  let rest = 0;
  for (let index = 1; index < bytes.length; index++) {
    rest += (bytes[index] & 127) * 128 ** (index - 1);
    if (bytes[index] < 128) return index + rest < bytes.length ? index + rest + 1 : 0;
  }
  return 0;
}

/**
 * @param {string} address
 * @param {string[]} topics
 * @param {object} listener
 * @param {() => void} listener.subscribed
 * @param {() => void} listener.heard Any bytes at all.
 * @param {(topic: string, bytes: Uint8Array) => void} listener.received
 * @param {(cause: "unreachable" | "refused") => void} listener.failed
 */
export function connect(address, topics, { subscribed, heard, received, failed }) {
  const socket = new WebSocket(address, "mqtt");
  let unread = new Uint8Array();

  /** @type {(type: string, packet?: object) => void} */
  const send = (type, packet) => socket.send(codec.encode_pkt(type, packet));

  /** @param {any} packet */
  function handle(packet) {
    if (packet?.type === "publish") {
      received(packet.topic, packet.payload);
    } else if (packet?.type === "connack") {
      if (Number(packet.reason) === 0) send("subscribe", { pkt_id: 1, topics });
      else failed("refused");
    } else if (packet?.type === "suback") {
      if (packet.answers.map(Number).includes(SUBSCRIPTION_REFUSED)) failed("refused");
      else subscribed();
    }
  }

  socket.binaryType = "arraybuffer";
  socket.onopen = () =>
    send("connect", {
      client_id: randomHex(11),
      keep_alive: KEEP_ALIVE_SECONDS,
      flags: { clean_start: true },
    });
  socket.onmessage = ({ data }) => {
    heard();
    unread = concatBytes(unread, new Uint8Array(data));
    for (let length = wholePacketIn(unread); length > 0; length = wholePacketIn(unread)) {
      const packet = unread.subarray(0, length);
      unread = unread.subarray(length);
      handle(codec.decode_pkt(packet));
    }
  };
  socket.onerror = () => {}; // A close follows, with the cause.
  socket.onclose = ({ code }) => failed(REFUSALS.includes(code) ? "refused" : "unreachable");

  return {
    /** @type {(topic: string, payload: Uint8Array, retain: boolean) => void} */
    publish: (topic, payload, retain) => send("publish", { topic, payload, retain }),
    ping: () => send("pingreq"),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
