// ROOM_GAMES=10000 plays that many.
import assert from "node:assert/strict";
import { test } from "node:test";
import { simulate } from "./simulation.js";

const GAMES = Number(process.env.ROOM_GAMES ?? 200);

function faultsOf(rooms, options) {
  const totals = {};
  for (let seed = 1; seed <= rooms; seed++) {
    for (const [name, count] of Object.entries(simulate(seed, options))) {
      totals[name] = (totals[name] ?? 0) + count;
    }
  }
  return totals;
}

test(`${GAMES} games on a bad network all end alike, with every pick that was shown`, (t) => {
  const faults = faultsOf(GAMES / 2, { games: 2 });
  t.diagnostic(JSON.stringify(faults));
  for (const name of ["dropped", "repeated", "reloads", "outages", "emptied"]) {
    assert.ok(faults[name] > GAMES / 4, `Too few ${name} to prove anything.`);
  }
});

test("going on without devices that play on offline still leaves one game", (t) => {
  const faults = faultsOf(GAMES / 5, { handsOver: true });
  t.diagnostic(JSON.stringify(faults));
  for (const name of ["handedOver", "wentOn", "tookDealing", "takenBack"]) {
    assert.ok(faults[name] > 0, `No ${name}, which proves nothing.`);
  }
});
