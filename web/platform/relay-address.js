// Which relay to use. No third party's is built in.
import { preference } from "./preferences.js";

const LONGEST = 200;
/** A relay's host may be shown to a person, so it holds nothing that could mislead. */
const HOST = /^([\w.-]+|\[[\da-f:]+\])$/;
/** Up to the last "@", so that a password may be pasted as it is. Digits and a "/" are a port. */
const LOGIN = /(?<=^wss?:\/\/)([^/:[]+):(?!\d+\/)(.*)@/i;

/** @param {string} text Percent-encoded, or as it is. */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * @param {string} address
 * @returns {{ url: string, username?: string, password?: string }}
 */
export function partsOf(address) {
  const [username, password] = LOGIN.exec(address)?.slice(1).map(decoded) ?? [];
  return { url: address.replace(LOGIN, ""), username, password };
}

/** @param {{ username?: string, password?: string }} login */
const spelled = ({ username, password = "" }) =>
  username ? `${encodeURIComponent(username)}:${encodeURIComponent(password)}@` : "";

/**
 * An address as a person would type or paste it, in its one spelling. It may hold a
 * `user:password@`, and then so does every link that names it.
 * @param {string} typed
 * @returns {string | undefined}
 */
export function relayAddressOf(typed) {
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/^http(s?:)/i, "ws$1");
  if (text.length > LONGEST || /\s/.test(text)) return undefined;
  const { url, ...login } = partsOf(text.includes("://") ? text : `wss://${text}`);
  try {
    const { protocol, username, password, hostname, host, pathname, search } = new URL(url);
    const isRelay = /^wss?:$/.test(protocol) && HOST.test(hostname) && !username && !password;
    const address = `${protocol}//${spelled(login)}${host}${pathname}${search}`;
    return isRelay && address.length <= LONGEST ? address : undefined;
  } catch {
    return undefined;
  }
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
