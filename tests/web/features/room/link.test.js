import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { invitationIn, linkOf } from "../../../../web/features/room/link.js";
import { readAddress } from "../../../../web/platform/address.js";
import { isSecret } from "../../../../web/platform/sealing.js";

globalThis.location = new URL("https://cards.test/play/?cards=8");
globalThis.document = { querySelector: () => ({ getAttribute: () => "/relay" }) };

const secret = "0123456789abcdef0123456789abcdef";
const [own, far] = ["wss://cards.test/relay", "wss://relay.test:8884/mqtt?a=1&b=2"];
const opened = (link) => invitationIn(readAddress(new URL(link)).fragment);

test("a link carries any relay but its own server's", () => {
  assert.equal(
    linkOf({ secret, relay: own }, "en"),
    `https://cards.test/play/?lang=en#room=${secret}`,
  );
  for (const relay of [own, far]) {
    assert.deepEqual(opened(linkOf({ secret, relay }, "ja")), { secret, relay });
  }
});

test("it survives a chat app, and every cut is noticed", () => {
  const link = linkOf({ secret, relay: far }, "ja");
  for (const pasted of [
    `${link}。`,
    `${link})%20`,
    link.replace(secret, secret.toUpperCase()),
    link.replace("&room=0123", "&amp;room＝０１２３ "),
  ]) {
    assert.deepEqual(opened(pasted), { secret, relay: far }, pasted);
  }
  for (let length = link.indexOf("#"); length < link.length; length++) {
    assert.equal(opened(link.slice(0, length)), "cut");
  }
  assert.equal(opened(`https://cards.test/#relay=javascript://x&room=${secret}`), "no-relay");
});

test("any fragment gives an invitation or a cause", () => {
  const pieces = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("&relay=", "&room=", secret, far, "%"),
  );
  const holds = (parts) => {
    const found = opened(`https://cards.test/#${parts.join("")}`);
    return typeof found === "string" || (isSecret(found.secret) && /^wss?:\/\//.test(found.relay));
  };
  fc.assert(fc.property(fc.array(pieces), holds), { seed: 20, numRuns: 2000 });
});
