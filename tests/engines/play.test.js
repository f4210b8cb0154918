// The same games in three browser engines, from a server and from file://.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { fakeClock } from "../../scripts/harness/fake-clock.js";
import { PLAYER_SCRIPT } from "../../scripts/harness/player.js";
import { DIST } from "../../scripts/lib/builds.js";
import { serve } from "../../scripts/lib/server.js";
import { makeDeck } from "../../web/features/decks/deck.js";
import { encodeDeck } from "../../web/features/decks/link.js";
import { facesOf } from "../wasm/module.js";
import { BROWSERS } from "./drivers.js";

const server = await serve(DIST);
const ORIGINS = { server: server.url, file: `${pathToFileURL("dist/index.html")}` };
const RELEASED_STORAGE = JSON.parse(readFileSync("tests/fixtures/release/storage.json", "utf8"));
const ROWS = [
  ["犬[いぬ]", "dog"],
  ["🍎", "apple"],
  ["冷蔵庫", "refrigerator"],
  ["3+4", "7"],
];
mkdirSync("build/engines", { recursive: true });
after(() => server.close());

/** In the page: plays on until the end or for this many steps, and says whether it has ended. */
function playOn(steps) {
  window.nextPick ??= window.createPlayer();
  for (let step = 0; step < steps && !document.querySelector(".status.over"); step++) {
    const card = window.nextPick();
    card?.click();
    if (!card || card.dataset.state === "down") window.passTime(500);
  }
  return document.querySelector(".status.over") !== null;
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  for (const [origin, url] of Object.entries(ORIGINS)) {
    describe(`${name}, from a ${origin}`, { timeout: 180_000 }, () => {
      let browser;
      before(async () => {
        browser = await launch();
        await browser.resize(...(origin === "server" ? [1100, 720] : [460, 740]));
      });
      after(() => browser.close());

      const text = (selector) =>
        browser.run((one) => document.querySelector(one)?.textContent ?? null, selector);
      const until = async (isTrue) => {
        for (let tries = 0; !(await isTrue()); tries++) {
          assert.ok(tries < 400, `gave up waiting for ${isTrue}`);
          await sleep(50);
        }
      };
      const shoot = async (what, settlingMs = 300) => {
        await sleep(settlingMs);
        writeFileSync(`build/engines/${name}-${origin}-${what}.png`, await browser.screenshot());
      };
      const open = async (query) => {
        await browser.visit(`${url}?${query}`);
        await until(async () => (await text(".arranged")) !== null);
      };
      // As a person would, it waits for the guard against double taps to drop.
      const press = async (selector) => {
        await until(
          async () => (await text(selector)) !== null && (await text(".shield")) === null,
        );
        await browser.click(selector);
      };
      const takeOverClock = () => browser.run(`${PLAYER_SCRIPT}; (${fakeClock})()`);
      const playToEnd = () => until(() => browser.run(playOn, 40));

      // First, while nothing else is stored.
      test("what the first release stored opens whole", async () => {
        const storedResults = () =>
          browser.run(() => Object.keys(localStorage).filter((key) => key.includes(":result:")));
        await open("");
        await browser.run((entries) => void Object.assign(localStorage, entries), RELEASED_STORAGE);
        const count = (await storedResults()).length;
        // The second time, they come from the database alone.
        for (const visit of ["migrated", "reopened"]) {
          await open("");
          await press("#menu");
          await press("dialog.menu .actions button");
          await until(async () => (await text("[data-standing]")) !== null);
          const games = await browser.run(() =>
            [...document.querySelectorAll("[data-standing] dl > :first-child dd")].reduce(
              (sum, { textContent }) => sum + Number(textContent),
              0,
            ),
          );
          assert.equal(games, count, visit);
          await until(async () => (await storedResults()).length === 0);
        }
        await shoot("migrated");
      });

      test("a deck from a link", async () => {
        await open(`players=human&deal=1#deck=${await encodeDeck(makeDeck("ことば", ROWS))}`);
        await takeOverClock();
        const turn = (...cards) =>
          browser.run(
            (numbers) =>
              numbers.map((number) => {
                const card = document.querySelector(`[data-card="${number}"]`);
                card.click();
                return card.dataset.face;
              }),
            cards,
          );
        const faces = [];
        while (faces.length < 2 * ROWS.length) {
          faces.push(...(await turn(faces.length, faces.length + 1)));
          if (faces.length === 4) await shoot("deck", 600);
          await browser.run(() => window.passTime(3000));
        }
        assert.deepEqual(faces.toSorted(), ROWS.flat().sort());
        await turn(...ROWS.flat().map((side) => faces.indexOf(side)));
        assert.equal(await text("dialog[open] h2"), "ゲームクリア！");
        await until(async () => (await text("dialog[open]")).includes("refrigerator"));
        await shoot("deck-cleared", 1000);
      });

      test("a whole duel, and its review", async () => {
        await open("deal=1");
        await press('[data-card="0"]');
        await browser.run(() => {
          document.querySelector('[data-card="1"]').click();
          for (const flip of document.querySelector('[data-card="1"]').getAnimations()) {
            flip.pause();
            flip.currentTime = 40;
          }
        });
        const faces = await browser.run(() =>
          [0, 1].map((n) => document.querySelector(`[data-card="${n}"]`).dataset.face),
        );
        assert.deepEqual(faces, facesOf("deal=1").slice(0, 2));
        await shoot("mid-flip");
        await until(async () => (await text("[data-status]")) === "プレイヤー2の番");

        await open("deal=1");
        await takeOverClock();
        await playToEnd();
        assert.match(await text("[data-status]"), /^プレイヤー[12]の勝ち！$/);
        await shoot("won", 1000);
        await press("#offer");
        await until(async () => (await text("#review-verdict")) !== null);
        await shoot("review");
      });

      test("a time attack", async () => {
        await open("mode=time-attack&deal=1");
        await takeOverClock();
        await playToEnd();
        assert.equal(await text("dialog[open] h2"), "ゲームクリア！");
        await shoot("cleared", 1000);
        await press("dialog[open] .primary");
        await press('[data-card="0"]');
        // In steps, since WebKit's driver times its own calls by the page's clock.
        for (let step = 0; step < 3; step++) await browser.run(() => window.passTime(20_000));
        assert.equal(await text("dialog[open] h2"), "ゲームオーバー");
      });

      test("a game against the Master, with a Continue in the middle", async () => {
        await open("players=human,master&deal=1");
        await takeOverClock();
        await until(
          async () => (await browser.run(playOn, 7)) || (await text('[data-score="2"]')) > 3,
        );
        const table = () => Promise.all(["#status-bar", "#board"].map(text));
        const midway = await table();
        await open("players=human,master");
        await takeOverClock();
        await press("#offer");
        await until(async () => (await text('[data-score="2"]')) > 0);
        assert.deepEqual(await table(), midway);
        await playToEnd();
        assert.match(await text("[data-status]"), /の勝ち！$/);
        await press("#menu");
        await shoot("menu");
        await press('[data-way="setup"]');
        await shoot("setup");
      });
    });
  }
}
