const [KB, MB] = [1024, 1024 * 1024];

/** What the embedded relay allows. docs/hosting.md states them. */
export const LIMITS = {
  /** Of one MQTT packet, with its topic. */
  messageBytes: 64 * KB,
  topicCharacters: 128,
  /** A connection may send `burst` at once, and earns it back at `perSecond`. */
  messageRate: { burst: 5000, perSecond: 50 },
  byteRate: { burst: 16 * MB, perSecond: 256 * KB },
  /** What a connection may leave unread. */
  backlogBytes: 32 * MB,
  /** In all and not by address, since a whole class shares one. */
  connections: 5000,
  subscriptionsEach: 500,
  subscriptions: 200_000,
  storedBytes: 256 * MB,
  storedMs: 30 * 24 * 60 * 60 * 1000,
  /** The longest keep-alive that a client may ask for. One that asks for none gets this. */
  keepAliveSeconds: 300,
};

/** @typedef {typeof LIMITS} Limits */
