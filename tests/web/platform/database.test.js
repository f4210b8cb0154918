import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";

const page = new EventTarget();
globalThis.addEventListener = page.addEventListener.bind(page);
const { databaseOf } = await import("../../../web/platform/database.js");

const leave = (persisted) =>
  page.dispatchEvent(Object.assign(new Event("pagehide"), { persisted }));
const notes = await databaseOf("test", ["notes"])();

test("a page that is kept for Back gives up its unfinished writes, and can write on its return", async () => {
  await notes.put("notes", "finished", "kept");
  const writing = notes.put("notes", "unfinished", "kept");
  leave(true);
  await assert.rejects(writing, { name: "AbortError" });
  assert.equal(await notes.get("notes", "kept"), "finished");
  await notes.put("notes", "returned", "kept");
  assert.equal(await notes.get("notes", "kept"), "returned");
});

test("a page that is closed for good lets its writes finish", async () => {
  const writing = notes.put("notes", "last", "closed");
  leave(false);
  await writing;
  assert.equal(await notes.get("notes", "closed"), "last");
});
