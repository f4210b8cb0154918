import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchOptions } from "../../../scripts/harness/chromium.js";
import { serve } from "../../../scripts/lib/server.js";
import { hashOf } from "../../../scripts/server/site.js";
import { expect, Game, pairsOf, test } from "../support.js";

// Only the whole browser can say whether it would install the page.
test.use({ serviceWorkers: "allow", launchOptions: launchOptions() });

/** A host with the game under a sub-path, and other apps above and below it. */
async function sharedHost(page, root) {
  const folder = join(root, "games/cards");
  cpSync("dist", folder, { recursive: true });
  for (const app of [root, join(folder, "other")]) {
    mkdirSync(app, { recursive: true });
    writeFileSync(join(app, "index.html"), '<link rel="icon" href="data:,"><h1>Other app</h1>');
  }
  const host = await serve(root);
  return { host, folder, game: new Game(page, `${host.url}games/cards/`) };
}

/** What the build would write for a page that differs a little. */
function nextRelease() {
  const [page, worker] = ["index.html", "sw.js"].map((name) =>
    readFileSync(`dist/${name}`, "utf8"),
  );
  const next = page.replace("<title>", '<meta name="release-b"><title>');
  return { "index.html": next, "sw.js": worker.replaceAll(hashOf(page), hashOf(next)) };
}

function upload(folder, files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

/** Has the browser look for a new worker, and gives the state that it ends in. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit it is installable and plays offline, with parameters too", async ({
  page,
  context,
}, info) => {
  const { host, game } = await sharedHost(page, info.outputPath());
  await page.goto(host.url);
  await page.evaluate(() => caches.open("workbox-precache-v2-other"));
  await game.open();
  await controlled(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  for (const url of [host.url, `${game.url}other/`]) {
    await page.goto(url);
    await expect(page.getByRole("heading")).toHaveText("Other app");
  }
  expect(await page.evaluate(() => caches.has("workbox-precache-v2-other"))).toBe(true);

  host.close();
  await game.open("cards=12&deal=3&utm_source=line");
  await game.pick(...pairsOf("cards=12&deal=3"));
  await expect(game.status).toHaveText("プレイヤー1の勝ち！");
  await page.goto(`${game.url}index.html?mode=time-attack`);
  await expect(game.clock).toHaveText("60");
  await page.goto(
    `${game.url}#deck=${readFileSync("tests/fixtures/deck-link-v1.txt", "utf8").trim()}`,
  );
  await expect(game.cards("down")).toHaveCount(6);
  for (const emptyQuery of ["?", "?&", "index.html?", "?#top"]) {
    await page.goto(game.url + emptyQuery);
    await expect(game.cards("down")).toHaveCount(54);
  }
});

test("after another app clears the caches, one visit brings offline play back", async ({
  page,
}, info) => {
  const { host, game } = await sharedHost(page, info.outputPath());
  const cachedFiles = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await game.open();
  await controlled(page);
  const files = await cachedFiles();

  await page.goto(host.url);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await game.open();
  await expect.poll(cachedFiles).toBe(files);

  host.close();
  await game.open("mode=time-attack");
  await expect(game.clock).toHaveText("60");
});

test("a new release is kept only once it is whole, and leaves an open game alone", async ({
  page,
  context,
}, info) => {
  const { host, folder, game } = await sharedHost(page, info.outputPath());
  const release = (tab) => tab.page.locator("[name=release-b]").count();
  const order = pairsOf("deal=1");
  await game.open("deal=1");
  await controlled(page);
  await game.pick(...order.slice(0, 4));

  const next = nextRelease();
  upload(folder, { ...next, "index.html": next["index.html"].slice(0, 100_000) });
  expect(await update(page)).toBe("redundant");
  const meanwhile = new Game(await context.newPage(), game.url);
  await meanwhile.open("cards=4");
  expect(await release(meanwhile)).toBe(0);
  await meanwhile.page.close();

  upload(folder, next);
  await expect.poll(() => update(page)).toBe("activated");
  await game.pick(...order.slice(4, 8));
  await expect(game.score(1)).toHaveText("4");
  expect(await release(game)).toBe(0);

  host.close();
  const later = new Game(await context.newPage(), game.url);
  await later.open();
  expect(await release(later)).toBe(1);
  await later.button("続きから").click();
  await expect(later.score(1)).toHaveText("4");
});

test("it takes over from the worker of 5e2d15a, and drops the page that one kept", async ({
  page,
}, info) => {
  const { host, folder, game } = await sharedHost(page, info.outputPath());
  upload(folder, {
    "index.html": `<link rel="icon" href="data:,"><h1>Old</h1>
      <script>navigator.serviceWorker.register("sw.js")</script>`,
    "sw.js": readFileSync("tests/fixtures/release/sw-5e2d15a.js"),
  });
  await page.goto(game.url);
  await controlled(page);
  const [oldCache] = await page.evaluate(() => caches.keys());

  cpSync("dist", folder, { recursive: true });
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("Old");
  expect(await update(page)).toBe("activated");
  expect(await page.evaluate((name) => caches.has(name), oldCache)).toBe(false);
  host.close();
  await game.open("mode=time-attack");
  await expect(game.clock).toHaveText("60");
});
