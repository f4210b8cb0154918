import assert from "node:assert/strict";
import { test } from "node:test";
import { pathFor, shortenPaths, stickersOf } from "../../../web/features/child/path.js";
import { allSeries } from "../../../web/household/series.js";
import { Engine } from "../../wasm/module.js";
import { freshBrowser } from "../simulated-browser.js";

test("a path of years is shortened, and keeps its stickers and its size", async () => {
  await freshBrowser();
  const path = () => pathFor("cat", { theme: "animals", isFaceUp: false });
  const games = Array.from({ length: 2000 }, (_, at) => ({
    id: `${at}`,
    at,
    query: at < 1800 ? `players=human&cards=${at < 1000 ? 6 : 12}` : null,
    seats: ["cat"],
    winners: [],
    turns: 16,
    finished: true,
    sticker: `${Math.floor(at / 50)}`,
  }));
  allSeries.put({ ...path(), games });
  const standing = () => [new Set(stickersOf("cat")), Engine.next(path(), { pictures: 20 }).query];
  const before = standing();
  assert.match(before[1], /cards=12/);
  shortenPaths();
  assert.deepEqual(standing(), before);
  assert.ok(path().games.length <= 140);
});
