import assert from "node:assert/strict";
import { test } from "node:test";
import { namedRelay } from "../../scripts/page/named-relay.js";
import { ownRelay, partsOf } from "../../web/platform/relay-address.js";

test("the user name and password in RELAY reach the page as they were given", () => {
  const password = `p@ss:w/rd#1%"<&$'`;
  const published = namedRelay(`wss://player:${password}@relay.test:8884/mqtt?a=1&b=2`);
  assert.doesNotMatch(published, /["<]/);
  globalThis.location = new URL("https://cards.test/play/");
  globalThis.document = {
    querySelector: () => ({ getAttribute: () => published.replaceAll("&amp;", "&") }),
  };
  const url = "wss://relay.test:8884/mqtt?a=1&b=2";
  assert.deepEqual(partsOf(ownRelay()), { url, username: "player", password });
});

test("a RELAY that the page would ignore stops the build", () => {
  assert.equal(namedRelay(undefined), "");
  for (const setting of [
    "mqtt://relay.test",
    "wss://name@relay.test",
    `wss://${"a".repeat(200)}`,
  ]) {
    assert.throws(() => namedRelay(setting), /RELAY must be/);
  }
});
