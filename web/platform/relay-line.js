// The page's one connection to a relay, which mends itself.

/** @import { Connection } from "./mqtt.js" */

/**
 * "silent" never answered or has stopped, "denied" wants another user name or password, and
 * "insecure" is a `ws:` relay that the browser forbids to an HTTPS page. A cause stands until an
 * attempt succeeds.
 * @typedef {"connecting" | "online" | "unreachable" | "silent" | "refused" | "denied" | "insecure"} RelayStatus
 */
/** @typedef {(topic: string, bytes: Uint8Array, wasRetained: boolean) => void} Receiver */

// Silence is counted in checks and not by the clock, so that sleep is not taken for it.
const CHECK_MS = 500;
const [PING_AFTER, DEAD_AFTER, DEAD_AFTER_WAKING] = [5, 10, 3];
/** A tab that has long been hidden gets one check a minute, and must ping at each. */
const LONGEST_WITHOUT_PING_MS = 30_000;
const RETRY_MS = 500;
export const SLOW_RETRY_MS = 5000;

export class Line {
  /** @type {RelayStatus} */
  status = "connecting";
  /** Each is told when the status changes. @type {Set<() => void>} */
  watchers = new Set();

  #address;
  /** @type {Connection | undefined} */
  #connection;
  /** By the filter that they subscribe with. @type {Map<string, Set<Receiver>>} */
  #receivers = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #checks = setInterval(() => this.#check(), CHECK_MS);
  #inUse = new AbortController();
  #silence = 0;
  #dialledAt = 0;
  #pingedAt = 0;

  /** @param {string} address */
  constructor(address) {
    this.#address = address;
    const options = { capture: true, signal: this.#inUse.signal };
    for (const type of ["online", "offline", "visibilitychange"]) {
      globalThis.addEventListener?.(type, () => this.#wake(), options);
    }
    this.#dial();
  }

  /** Only while online. */
  get connection() {
    return this.status === "online" ? this.#connection : undefined;
  }

  /**
   * Passes on what a subscription brings. It ends when its last receiver stops.
   * @param {string} filter
   * @param {Receiver} receiver
   */
  listen(filter, receiver) {
    const receivers = this.#receivers.get(filter) ?? new Set();
    this.#receivers.set(filter, receivers.add(receiver));
    return () => {
      if (!receivers.delete(receiver) || receivers.size > 0) return;
      this.#receivers.delete(filter);
      this.connection?.unsubscribe(filter);
    };
  }

  close() {
    clearInterval(this.#checks);
    clearTimeout(this.#retry);
    this.#inUse.abort();
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** @param {RelayStatus} status */
  #become(status) {
    if (status === this.status) return;
    this.status = status;
    for (const watcher of this.watchers) watcher();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#connection?.drop();
    this.#connection = undefined;
  }

  async #dial() {
    // The client is large, and a page that never connects need not read it.
    const { connect } = await import("./mqtt.js");
    if (this.#inUse.signal.aborted || this.status === "online") return;
    this.#hangUp();
    this.#silence = 0;
    this.#dialledAt = this.#pingedAt = performance.now();
    try {
      this.#connection = connect(this.#address, {
        connected: () => this.#become("online"),
        heard: () => (this.#silence = 0),
        received: (...message) => this.#deliver(...message),
        failed: (cause) => this.#fail(cause),
      });
    } catch {
      this.#become("insecure");
    }
  }

  /** @type {Receiver} */
  #deliver(topic, bytes, wasRetained) {
    for (const filter of [topic, topic.replace(/[^/]*$/, "+")]) {
      for (const receiver of this.#receivers.get(filter) ?? []) receiver(topic, bytes, wasRetained);
    }
  }

  /** @param {RelayStatus} cause */
  #fail(cause) {
    this.#hangUp();
    // Browsers delay a page that has failed many times, and say when a network is back.
    const isFutile =
      cause === "refused" || cause === "denied" || globalThis.navigator?.onLine === false;
    const spacing = (isFutile ? SLOW_RETRY_MS : RETRY_MS) * (1 + Math.random());
    // From the last attempt, so that a connection that had lasted is made again at once.
    const wait = Math.max(0, this.#dialledAt + spacing - performance.now());
    this.#retry = setTimeout(() => this.#dial(), wait);
    this.#become(cause);
  }

  #ping() {
    this.#pingedAt = performance.now();
    this.connection?.ping();
  }

  #check() {
    if (!this.#connection) return;
    const isOverdue = performance.now() - this.#pingedAt > LONGEST_WITHOUT_PING_MS;
    this.#silence++;
    if (this.#silence >= DEAD_AFTER) this.#fail("silent");
    else if (this.#silence === PING_AFTER || isOverdue) this.#ping();
  }

  /** A phone that wakes or changes network often holds a connection that is dead but not closed. */
  #wake() {
    if (document.hidden) return;
    if (this.status !== "online") return void this.#dial();
    this.#silence = DEAD_AFTER - DEAD_AFTER_WAKING;
    this.#ping();
  }
}
