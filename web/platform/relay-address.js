// Which relay to use. No third party's is built in.
import { preference } from "./preferences.js";

const LONGEST = 200;
/** A relay's host may be shown to a person, so it holds nothing that could mislead. */
const HOST = /^([\w.-]+|\[[\da-f:]+\])$/;

/**
 * An address as a person would type or paste it, in its one spelling.
 * @param {string} typed
 * @returns {string | undefined}
 */
export function relayAddressOf(typed) {
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/^http(s?:)/i, "ws$1");
  const whole = text.includes("://") ? text : `wss://${text}`;
  if (text.length > LONGEST || /\s/.test(text) || !URL.canParse(whole)) return undefined;
  const { protocol, username, password, hostname, host, pathname, search } = new URL(whole);
  const isRelay = /^wss?:$/.test(protocol) && HOST.test(hostname) && !username && !password;
  const address = `${protocol}//${host}${pathname}${search}`;
  return isRelay && address.length <= LONGEST ? address : undefined;
}

/** @param {string} address */
export const hostOf = (address) => new URL(address).host;

/** The one that the build or the server named, if any. */
export function ownRelay() {
  const named = document.querySelector('meta[name="relay"]')?.getAttribute("content");
  return named ? relayAddressOf(new URL(named, location.href).href) : undefined;
}

export const typedRelay = preference(
  "relay",
  (value) => typeof value === "string" && relayAddressOf(value) === value,
  /** @type {string | null} */ (null),
);

export const chosenRelay = () => typedRelay.get() ?? ownRelay();
