// A peer on a real relay: it seals and posts the letters, and supplies the ticks.
import { openRelay } from "../../../platform/relay.js";
import { channelOf } from "../../../platform/sealing.js";
import { letter } from "./messages.js";
import { step, TICK_MS } from "./peer.js";

/** @import { Input, Judge, Letter, Outcome, Peer } from "./protocol.js" */

export class Member {
  #channel;
  #judge;
  #changed;
  #relay;
  #ticker = setInterval(() => this.take({ type: "tick" }), TICK_MS);

  /**
   * @param {{ secret: string, relay: string }} invitation
   * @param {Peer} peer
   * @param {Judge} judge
   * @param {(outcome: Outcome, before: Peer) => void} changed Called before any letter leaves.
   */
  constructor({ secret, relay }, peer, judge, changed) {
    this.peer = peer;
    this.#channel = channelOf(secret);
    this.#judge = judge;
    this.#changed = changed;
    this.#relay = openRelay(relay, {
      topics: ["state", "live", peer.device].map((leaf) => `${this.#channel.topic}/${leaf}`),
      received: (_, bytes) => this.take({ type: "message", data: this.#channel.unseal(bytes) }),
      changed: (status) => this.take({ type: status === "online" ? "online" : "offline" }),
    });
  }

  get status() {
    return this.#relay.status;
  }

  /** @param {Input} input */
  take(input) {
    const before = this.peer;
    const outcome = step(before, input, this.#judge);
    this.peer = outcome.peer;
    this.#changed(outcome, before);
    for (const each of outcome.letters) this.#post(each);
  }

  /**
   * @param {string} person
   * @param {number} reaction
   */
  react(person, reaction) {
    this.#post(letter(this.peer, "live", { type: "reaction", person, reaction }));
  }

  close() {
    clearInterval(this.#ticker);
    this.#relay.close();
  }

  /** @param {Letter} letter */
  #post({ to, message }) {
    const topic = `${this.#channel.topic}/${to}`;
    this.#relay.publish(topic, this.#channel.seal(message), { retain: to === "state" });
  }
}
