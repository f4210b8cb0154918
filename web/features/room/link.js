// A room's link. All of it is in the fragment, which a browser sends to no server.
import { linkTo } from "../../platform/address.js";
import { codeIn } from "../../platform/framing.js";
import { hostOf, ownRelay, relayAddressOf } from "../../platform/relay-address.js";
import { isSecret } from "../../platform/sealing.js";

/** @typedef {{ secret: string, relay: string }} Invitation */

/**
 * The secret comes last, where a cut or a stray full stop can be told. The page's own server needs
 * no naming.
 * @param {Invitation} invitation
 * @returns {Record<string, string>}
 */
export function fragmentOf({ secret, relay }) {
  const goesUnsaid = relay === ownRelay() && hostOf(relay) === location.host;
  return goesUnsaid ? { room: secret } : { relay: encodeURIComponent(relay), room: secret };
}

/**
 * @param {Invitation} invitation
 * @param {string} language
 */
export const linkOf = (invitation, language) =>
  linkTo(language === "ja" ? "" : `lang=${language}`, fragmentOf(invitation));

/**
 * @param {URLSearchParams} fragment
 * @returns {Invitation | "cut" | "no-relay"}
 */
export function invitationIn(fragment) {
  const secret = codeIn(fragment.get("room") ?? "")
    .slice(0, 32)
    .toLowerCase();
  if (!isSecret(secret)) return "cut";
  const named = fragment.get("relay");
  const relay = named === null ? ownRelay() : relayAddressOf(named);
  return relay ? { secret, relay } : "no-relay";
}

/** For a screen that a reload opens again. @param {Invitation} invitation */
export const markOf = (invitation) => new URL(linkTo("", fragmentOf(invitation))).hash.slice(1);
