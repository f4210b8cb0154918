import { fakeClock } from "../harness/fake-clock.js";
import { exposeMemory } from "./probes.js";

/** @import { CDPSession, Page } from "@playwright/test" */
/** @import { Lab, Row } from "./lab.js" */

/**
 * Runs in the page. Of every ten games, one is against the Master and the rest are time attacks.
 * @param {number} games
 */
async function playGames(games) {
  const press = async (/** @type {string} */ selector) => {
    while (!document.querySelector(selector)) await frame();
    /** @type {HTMLElement} */ (document.querySelector(selector)).click();
  };
  const frame = () => new Promise(requestAnimationFrame);
  for (let game = 0; game < games; game++) {
    if (game % 10 === 0) {
      await press("#menu");
      await press(".menu .tile:nth-child(2)");
      await press('[data-level="master"]');
    } else {
      await press(game % 10 === 1 ? "#other-mode" : ".result .primary");
    }
    while (document.querySelector(".status.over, dialog[open]")) await frame();
    const nextPick = window.createPlayer();
    for (let step = 1; !document.querySelector(".status.over"); step++) {
      const card = nextPick();
      if (card && !document.querySelector('[data-seat="2"][aria-current]')) card.click();
      else window.passTime(500);
      if (step % 500 === 0) await frame(); // The Master is thinking.
    }
    // Games come faster here than storage takes their results, and the backlog is no growth.
    do await frame();
    while (document.querySelector(".remarks[aria-busy]"));
  }
  while (document.getAnimations().length > 0) await frame();
}

/** The heap without the code that V8 goes on compiling as it warms up. @param {CDPSession} devtools */
async function bytesOfValues(devtools) {
  let text = "";
  const collect = (/** @type {{ chunk: string }} */ { chunk }) => {
    text += chunk;
  };
  devtools.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", collect);

  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    // Native objects are the browser's, and lie outside the JS heap.
    if (!["code", "native"].includes(types[type][nodes[node + type]])) bytes += nodes[node + size];
  }
  return bytes;
}

/**
 * @param {Page} page
 * @param {CDPSession} devtools
 */
async function footprint(page, devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("HeapProfiler.collectGarbage");
  return {
    wasm: await page.evaluate(() => window.wasmMemory.buffer.byteLength),
    heap: (await devtools.send("Runtime.getHeapUsage")).usedSize,
    nodes: (await devtools.send("Memory.getDOMCounters")).nodes,
    values: await bytesOfValues(devtools),
  };
}

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function growth(lab, url) {
  // One run, as these are counts and not timings.
  const sizes = await lab.coldPage({ slow: false }, async (page, devtools) => {
    await page.addInitScript(fakeClock);
    await page.addInitScript(exposeMemory);
    await page.goto(url);
    await page.waitForFunction(() => document.querySelector(".arranged"));
    /** @type {Record<string, number>} */
    const figures = {};
    let played = 0;
    for (const games of [10, 500, 1000]) {
      await page.evaluate(playGames, games - played);
      played = games;
      for (const [name, size] of Object.entries(await footprint(page, devtools))) {
        figures[name + games] = size;
      }
    }
    return figures;
  });

  /** @param {string} what @param {string} name @param {number} unit @returns {Row} */
  const row = (what, name, unit) => [
    `${what} after 10, 500 and 1,000 games`,
    [10, 500, 1000].map((games) => Math.round(sizes[name + games] / unit)).join(", "),
    "no growth",
    sizes[`${name}1000`] <= sizes[`${name}10`],
  ];
  return [
    row("WASM memory (kB)", "wasm", 1000),
    row("JS heap (kB)", "heap", 1000),
    row("Of that, not code", "values", 1000),
    row("DOM nodes", "nodes", 1),
  ];
}
