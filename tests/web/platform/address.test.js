import assert from "node:assert/strict";
import { test } from "node:test";
import { readAddress } from "../../../web/platform/address.js";

const read = (rest) => readAddress(new URL(`https://example.com/${rest}`));

test("full-width signs, case, spaces and &amp; read as a clean link does", () => {
  for (const link of [
    "?cards＝１２＆Deal＝5",
    "?cards%ef%bc%9d12%EF%BC%86deal=5",
    "?+CARDS+=%2012&amp;deal=5%E2%80%8B",
  ]) {
    assert.equal(read(link).query, "cards=12&deal=5", link);
  }
});

test("an encoded & stays inside its value", () => {
  assert.deepEqual(read("?ref=x%26time%3D17").names, ["ref"]);
  assert.equal(read("?ref=x%26time%3D17").query, "ref=x%26time=17");
});

test("a language may carry a region, and be given twice if it is one", () => {
  for (const [link, languages] of [
    ["", []],
    ["?lang=EN-us&lang=en", ["en"]],
    ["?lang=ja-Hira-JP", ["ja-hira"]],
    ["?lang=en&lang=ja", ["en", "ja"]],
    ["?lang=", [""]],
  ]) {
    assert.deepEqual(read(link).languages, languages, link);
  }
});
