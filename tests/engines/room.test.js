// One room between two browser engines, through the server's own relay and on the real clock.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PLAYER_SCRIPT } from "../../scripts/harness/player.js";
import { DIST } from "../../scripts/lib/builds.js";
import { serve } from "../../scripts/lib/server.js";
import { Engine, facesOf } from "../wasm/module.js";
import { openTab } from "./tab.js";

const tableOn = (tab) =>
  tab.run(() => ({
    lit: [...document.querySelectorAll("[data-seat][aria-current]")].map((one) => one.dataset.seat),
    scores: [...document.querySelectorAll("[data-score]")].map((one) => Number(one.textContent)),
    cards: Object.fromEntries(
      [...document.querySelectorAll("[data-card]")].map(({ dataset: { card, face, taker } }) => [
        card,
        [face ?? null, taker ?? null],
      ]),
    ),
  }));

/** It goes on picking whenever its seat may. */
const playOn = (tab) =>
  tab.run(`${PLAYER_SCRIPT}
    { const next = createPlayer(); setInterval(() => next()?.click(), 100); }`);

test("Firefox makes a room, and plays WebKit to the end", { timeout: 300_000 }, async (t) => {
  const server = await serve(DIST);
  t.after(() => server.close());
  const maker = await openTab("firefox", "room", [460, 740]);
  t.after(() => maker.close());
  const guest = await openTab("webkit", "room", [460, 740]);
  t.after(() => guest.close());
  const onBoth = (act) => Promise.all([maker, guest].map(act));

  await maker.open(`${server.url}?faces=letters&cards=8#room`);
  await maker.find("[data-room-link]");
  await guest.open(await maker.run(() => document.querySelector("[data-room-link]").value));
  await guest.find("[data-room-join]");
  await guest.shoot("invited");
  await guest.press("[data-room-join]");
  await onBoth((tab) => tab.find(".roster li + li"));
  await onBoth((tab) => tab.shoot("lobby"));
  await maker.press("[data-room-start]");
  await onBoth((tab) => tab.find("dialog:not([open])"));

  await maker.press('[data-card="0"]');
  await guest.find('[data-card="0"][data-state="up"]');
  // The guest comes back to its seat, and to the card that is up.
  await guest.reload();
  await guest.find('[data-card="0"][data-state="up"]');
  assert.deepEqual(await tableOn(guest), await tableOn(maker));
  await onBoth((tab) => tab.shoot("playing"));

  // A miss, so that the guest has a turn whatever the deal.
  const save = await maker.run(() => {
    const key = Object.keys(localStorage).find((one) => one.includes(":visit:"));
    return JSON.parse(localStorage[key]).value.room.games[0].save;
  });
  const faces = facesOf(Engine.inspect(save).dealQuery);
  await maker.press(`[data-card="${faces.findIndex((face) => face !== faces[0])}"]`);
  await onBoth((tab) => tab.find('[data-seat="2"][aria-current]'));

  await onBoth(playOn);
  await onBoth((tab) => tab.find(".status.over"));
  const [made, joined] = await onBoth(tableOn);
  assert.deepEqual(joined, made);
  assert.equal(made.scores[0] + made.scores[1], 4);
  await onBoth((tab) => tab.shoot("over", 1000));
});
