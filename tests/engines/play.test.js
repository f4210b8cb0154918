// The same games in three browser engines, from a server and from file://.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST } from "../../scripts/lib/builds.js";
import { serve } from "../../scripts/lib/server.js";
import { makeDeck } from "../../web/household/decks/deck.js";
import { encodeDeck } from "../../web/household/decks/payload.js";
import { facesOf } from "../wasm/module.js";
import { BROWSERS } from "./drivers.js";
import { openTab, until } from "./tab.js";

const server = await serve(DIST);
const ORIGINS = { server: server.url, file: `${pathToFileURL("dist/index.html")}` };
const RELEASED_STORAGE = JSON.parse(readFileSync("tests/fixtures/release/storage.json", "utf8"));
const ROWS = [
  ["犬[いぬ]", "dog"],
  ["🍎", "apple"],
  ["冷蔵庫", "refrigerator"],
  ["3+4", "7"],
];
const SETUP_TILE = "dialog.menu section:nth-of-type(2) .tile";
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

/** In the page: its next write to a database never ends by itself. */
function prolongNextWrite() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...row) {
    const linger = () => this.count().addEventListener("success", linger);
    linger();
    window.isWriting = true;
    return put.apply(this, row);
  };
}

/** In the page: the drivers share no way to take a download, or to choose a file. */
function keepNextDownload() {
  URL.createObjectURL = (file) => {
    file.text().then((text) => Object.assign(window, { downloaded: text }));
    return "";
  };
  HTMLAnchorElement.prototype.click = () => {};
}

function chooseBackup(text) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], "backup.json"));
  const input = document.querySelector("[data-restore]");
  input.files = chosen.files;
  input.dispatchEvent(new Event("change"));
}

for (const name of Object.keys(BROWSERS)) {
  for (const [origin, url] of Object.entries(ORIGINS)) {
    describe(`${name}, from a ${origin}`, { timeout: 400_000 }, () => {
      let tab;
      before(
        async () => {
          tab = await openTab(name, origin, origin === "server" ? [1100, 720] : [460, 740]);
        },
        { timeout: 90_000 },
      );
      after(() => tab.close());

      const open = (query) => tab.open(`${url}?${query}`);
      const playToEnd = () => until(() => tab.run(playOn, 40));
      const toResult = () =>
        until(() => tab.run(() => window.passTime(500)).then(() => tab.has("dialog.result[open]")));

      /** Opens the records afresh, and counts the games of these standings. */
      async function gamesIn(standings) {
        await open("");
        await tab.press("#menu");
        await tab.press(".menu-own button");
        await tab.find(standings);
        return tab.run(
          (selector) =>
            [...document.querySelectorAll(`${selector} dl > :first-child dd`)].reduce(
              (sum, { textContent }) => sum + Number(textContent),
              0,
            ),
          standings,
        );
      }

      // First, while nothing else is stored.
      test("what the first release stored opens whole", async () => {
        const storedResults = () =>
          tab.run(() => Object.keys(localStorage).filter((key) => key.includes(":result:")));
        await open("");
        await tab.run((entries) => void Object.assign(localStorage, entries), RELEASED_STORAGE);
        const count = (await storedResults()).length;
        // The second time, they come from the database alone.
        for (const visit of ["migrated", "reopened"]) {
          assert.equal(await gamesIn("[data-standing]"), count, visit);
          await until(async () => (await storedResults()).length === 0);
        }
        await tab.shoot("migrated");
      });

      test("a deck from a link", async () => {
        await open(`players=human&deal=1#deck=${await encodeDeck(makeDeck("ことば", ROWS))}`);
        await tab.takeOverClock();
        const turn = (...cards) =>
          tab.run(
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
          if (faces.length === 4) await tab.shoot("deck", 600);
          await tab.run(() => window.passTime(3000));
        }
        assert.deepEqual(faces.toSorted(), ROWS.flat().sort());
        await turn(...ROWS.flat().map((side) => faces.indexOf(side)));
        await toResult();
        assert.equal(await tab.text("dialog[open] h2"), "ゲームクリア！");
        await until(async () => (await tab.text("dialog[open]")).includes("refrigerator"));
        await tab.shoot("deck-cleared", 1000);
      });

      test("a whole duel, and its review", async () => {
        await open("deal=1");
        await tab.press('[data-card="0"]');
        await tab.run(() => {
          document.querySelector('[data-card="1"]').click();
          for (const flip of document.querySelector('[data-card="1"]').getAnimations()) {
            flip.pause();
            flip.currentTime = 40;
          }
        });
        const faces = await tab.run(() =>
          [0, 1].map((n) => document.querySelector(`[data-card="${n}"]`).dataset.face),
        );
        assert.deepEqual(faces, facesOf("deal=1").slice(0, 2));
        await tab.shoot("mid-flip");
        await until(async () => (await tab.text("[data-status]")) === "プレイヤー2の番");

        await open("deal=1");
        await tab.takeOverClock();
        await playToEnd();
        assert.match(await tab.text("[data-status]"), /^プレイヤー[12]の勝ち！$/);
        await tab.shoot("won", 1000);
        await tab.press("#offer");
        await tab.find("#review-verdict");
        await tab.shoot("review");
      });

      test("a time attack", async () => {
        await open("mode=time-attack&deal=1");
        await tab.takeOverClock();
        await playToEnd();
        await tab.find("dialog[open]");
        assert.equal(await tab.text("dialog[open] h2"), "ゲームクリア！");
        await tab.shoot("cleared", 1000);
        await tab.press("dialog[open] .primary");
        await tab.press('[data-card="0"]');
        // In steps, since WebKit's driver times its own calls by the page's clock.
        for (let step = 0; step < 3; step++) await tab.run(() => window.passTime(20_000));
        await tab.find("dialog[open]");
        assert.equal(await tab.text("dialog[open] h2"), "ゲームオーバー");
      });

      test("a game against the Master, with a Continue in the middle", async () => {
        await open("players=human,master&deal=1");
        await tab.takeOverClock();
        await until(
          async () => (await tab.run(playOn, 7)) || (await tab.text('[data-score="2"]')) > 3,
        );
        const table = () => Promise.all(["#status-bar", "#board"].map(tab.text));
        const midway = await table();
        await open("players=human,master");
        await tab.takeOverClock();
        await tab.press("#offer");
        await until(async () => (await tab.text('[data-score="2"]')) > 0);
        assert.deepEqual(await table(), midway);
        await playToEnd();
        assert.match(await tab.text("[data-status]"), /の勝ち！$/);
      });

      test("the way to the computer, and a dojo game", async () => {
        await open("");
        await tab.press("[data-dojo-play]");
        await until(async () => !(await tab.has('[data-card="12"]')));
        await tab.takeOverClock();
        await tab.shoot("dojo");
        await playToEnd();
        await toResult();
        await tab.find("dialog.result [data-dojo-play]");
        await tab.shoot("dojo-result", 1000);
      });

      test("a page that is left while it writes a result blocks no other, and loses nothing", async () => {
        await open("cards=10&deal=1");
        await tab.run(prolongNextWrite);
        await tab.takeOverClock();
        await playToEnd();
        await until(() => tab.run(() => window.isWriting));
        assert.equal(await gamesIn('[data-standing*="cards=10"]'), 1);
      });

      test("Back closes one screen at a time, and leaves the game as it was", async () => {
        await open("cards=8&deal=1");
        await tab.press('[data-card="0"]');
        const address = await tab.run(() => location.href);
        await tab.press("#menu");
        await tab.find("dialog[open].menu");
        await tab.shoot("menu");
        await tab.press(SETUP_TILE);
        await tab.find("dialog[open].setup");
        await tab.shoot("setup");
        await tab.back();
        await tab.find("dialog[open].menu");
        await tab.back();
        await tab.find("dialog:not([open])");
        assert.ok(await tab.has('[data-card="0"][data-state="up"]'));
        assert.equal(await tab.run(() => document.activeElement.localName), "button");
        assert.equal(await tab.run(() => location.href), address);
      });

      test("a screen that × has closed leaves no step for Back", async () => {
        await open("cards=4");
        await open("cards=6");
        await tab.press("#menu");
        await tab.press("dialog[open] header button");
        await tab.find("dialog:not([open])");
        await tab.back();
        const cards = () => tab.run(() => document.querySelectorAll("[data-card]").length);
        // A call fails while the page is changing.
        await until(async () => (await cards().catch(() => 0)) === 4);
      });

      test("a backup brings back what was erased", async () => {
        const games = await gamesIn("[data-standing]");
        await open("backup#backup");
        await tab.run(keepNextDownload);
        await tab.press("[data-backup]:enabled");
        await until(() => tab.run(() => window.downloaded));
        const backup = await tab.run(() => window.downloaded);

        await tab.press("dialog .content > .grave");
        await tab.press(".message .grave");
        await until(() => tab.run(() => !window.downloaded).catch(() => false));
        await open("erased#backup");
        assert.equal(await tab.run(() => Object.keys(localStorage).length), 0);
        await tab.find("[data-restore]");
        await tab.run(chooseBackup, backup);
        await until(async () => /\d/.test(await tab.text("dialog .message")));
        await tab.shoot("restored");
        assert.equal(await gamesIn("[data-standing]"), games);
      });
    });
  }
}
