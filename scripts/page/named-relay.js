import { relayAddressOf } from "../../web/platform/relay-address.js";

/**
 * The build's one setting, `RELAY`, as an attribute's value. It is read as the page reads it, so that
 * none is published and then ignored.
 */
export function namedRelay(setting = "") {
  const address = /^wss?:/.test(setting) ? relayAddressOf(setting) : undefined;
  if (setting && !address) {
    throw new Error("RELAY must be wss://[USER:PASSWORD@]HOST[/PATH], in at most 200 characters.");
  }
  return address?.replaceAll("&", "&amp;") ?? "";
}
