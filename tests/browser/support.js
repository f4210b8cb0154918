import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { PLAYER_SCRIPT } from "../../scripts/harness/player.js";
import { DIST } from "../../scripts/lib/builds.js";
import { serve } from "../../scripts/lib/server.js";
import { facesOf } from "../wasm/module.js";

export { expect, facesOf };

export const PHONE = { width: 360, height: 640 };
export const NOON = new Date("2026-12-25T12:00:00Z");

/** A deal's cards, two by two, in an order that never misses. */
export function pairsOf(query) {
  const numbers = facesOf(query).map((face) => face.replace(/^[SHDC](?=\d)/, ""));
  return [...numbers.keys()].sort((a, b) => numbers[a].localeCompare(numbers[b]));
}

/** Two cards of a deal that do not pair. */
export const missOf = (query) => [pairsOf(query)[0], pairsOf(query).at(-1)];

/** By then the page has heard of a touch or a new size. The fake clock hides frames from all but an observer. */
const nextFrame = (page) =>
  page.evaluate(
    () => new Promise((done) => new ResizeObserver(() => done()).observe(document.body)),
  );

/** One a page, since a later session would reset the pace of its animations at each load. */
const sessions = new WeakMap();

function devtoolsOf(page) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page);
}

/** Real touches, through the browser's own gesture recogniser. A finger is a number. */
export async function fingersOn(page) {
  const devtools = await devtoolsOf(page);
  const down = new Map();
  let heldMs = 0;
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: (Date.now() + heldMs) / 1000,
    });
  const pointOf = async (target) => {
    if (!target.boundingBox) return target;
    const { x, y, width, height } = await target.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const fingers = {
    pointOf,
    /** Makes the touches that follow so much later. */
    hold(ms) {
      heldMs += ms;
    },
    async land(id, target) {
      down.set(id, { ...(await pointOf(target)), id });
      await send("touchStart", [...down.values()]);
    },
    async slide(id, dx, dy) {
      for (let step = 0; step < 4; step++) {
        const { x, y } = down.get(id);
        down.set(id, { x: x + dx / 4, y: y + dy / 4, id });
        await send("touchMove", [...down.values()]);
      }
    },
    async lift(id) {
      await send("touchEnd", [down.get(id)]);
      down.delete(id);
      await nextFrame(page);
    },
    async tap(target, id = 9) {
      await fingers.land(id, target);
      await fingers.lift(id);
    },
  };
  return fingers;
}

const paced = new WeakSet();

/** The guard against double taps goes by the animations' clock too. */
async function paceAnimations(page, playbackRate) {
  paced.add(page);
  const devtools = await devtoolsOf(page);
  await devtools.send("Animation.enable");
  await devtools.send("Animation.setPlaybackRate", { playbackRate });
}

/** So that a press need not wait for the last one's guard, or for a sheet to slide in. */
export async function hurryAnimations(page) {
  if (!paced.has(page)) await paceAnimations(page, 100);
}

/** Gives a way to move them on. */
export async function stopAnimations(page) {
  await paceAnimations(page, 0);
  return (ms) =>
    page.evaluate((step) => {
      for (const animation of document.getAnimations()) animation.currentTime += step;
    }, ms);
}

/** axe takes turns with the page through timeouts, which the fake clock would hold up for ever. */
const axeSource = `((setTimeout) => {${axe.source}})((call, ms) => ms || scheduler.postTask(call))`;

/** What axe finds in the page as it stands, or in a part of it. */
export async function violationsIn(page, selector = "html") {
  // A guarded button is faint, as a disabled one is.
  await page.locator(".shield").waitFor({ state: "detached" });
  const { violations } = await new AxeBuilder({ page, axeSource })
    .options({ rules: { "label-content-name-mismatch": { enabled: true } } })
    .setLegacyMode()
    .include(selector)
    .analyze();
  return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
}

/** Opens each closed fold that can be seen in it, as a player would. */
export async function unfold(screen) {
  const closed = screen.locator("details:not([open]) > summary:visible");
  while ((await closed.count()) > 0) await closed.first().click();
}

/** The game in one tab, through the stable hooks and what a player can read. */
export class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.locator("[data-status]");
    this.clock = page.locator("[data-clock]");
    this.modal = page.locator("dialog[open]");
    this.notice = page.locator("#notice");
    this.busy = page.locator("[aria-busy]");
  }

  async open(query = "") {
    await this.page.goto(query ? `${this.url}?${query}` : this.url);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await hurryAnimations(this.page);
    await this.page.locator(".arranged").waitFor();
  }

  card = (number) => this.page.locator(`button[data-card="${number}"]`);
  cards = (state) => this.page.locator(`[data-card][data-state="${state}"]`);
  score = (player) => this.page.locator(`[data-score="${player}"]`);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  wait = (ms) => this.page.clock.runFor(ms);
  spoken = () => this.page.locator("#announcer p").last().textContent();
  stored = () => this.page.evaluate(() => ({ ...localStorage }));

  /** Bulk play, all in one task. It is the one kind of press that is not real. */
  pick = (...cards) =>
    this.page.evaluate((numbers) => {
      for (const number of numbers) document.querySelector(`[data-card="${number}"]`).click();
    }, cards);

  press = (name) => this.button(name).last().click();

  /** Closes what is open, takes the menu's choice that begins so, and then one in each next screen. */
  async fromMenu(name, ...next) {
    while (await this.modal.isVisible()) await this.page.keyboard.press("Escape");
    await this.page.locator("#menu").click();
    const menu = this.page.locator("dialog[open].menu");
    await menu.waitFor();
    if (!(await this.#choice(menu, name).isVisible())) await unfold(menu);
    await this.#choice(menu, name).click();
    for (const one of next)
      await this.#choice(this.page.locator("dialog[open]:not(.menu)"), one).click();
  }

  #choice = (screen, name) =>
    screen
      .getByRole("button", { name: name instanceof RegExp ? name : new RegExp(`^${name}`) })
      .first();

  async resize(size) {
    await this.page.setViewportSize(size);
    await nextFrame(this.page);
  }

  /** The browser's own. */
  back = () => this.page.goBack({ waitUntil: "commit" });

  setHidden = (hidden) =>
    this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  /** Turns every card of a game at the manual pace, and then takes the pairs. Returns the faces. */
  clear = (rows) =>
    this.page.evaluate((pairs) => {
      const cards = [...document.querySelectorAll("[data-card]")];
      cards.sort((a, b) => a.dataset.card - b.dataset.card);
      const faces = [];
      for (let at = 0; at < cards.length; at += 2) {
        for (const index of [at, at + 1]) {
          cards[index].click();
          faces[index] = cards[index].dataset.face;
        }
        if (cards[at].dataset.state === "up") cards[at].click();
      }
      for (const [front, back] of pairs) {
        for (const index of [faces.indexOf(front), faces.lastIndexOf(back)]) cards[index]?.click();
      }
      return faces;
    }, rows);

  /** Plays every person's turn with a good memory, whatever the deal. */
  async playToEnd() {
    await this.page.evaluate(PLAYER_SCRIPT);
    await this.page.evaluate(() => {
      window.nextPick = window.createPlayer();
    });
    const playUntilWait = () => {
      const isOver = () => document.querySelector(".status.over") !== null;
      for (let card = window.nextPick(); card; card = window.nextPick()) {
        card.click();
        if (card.dataset.state === "down") break;
      }
      return isOver();
    };
    while (!(await this.page.evaluate(playUntilWait))) await this.wait(850);
  }
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from the pattern
    async ({}, use) => {
      const server = await serve(DIST);
      await use(server);
      server.close();
    },
    { scope: "worker" },
  ],

  /** When the fake clock stands, or null for the real one. */
  now: [NOON, { option: true }],

  /** Fails any test whose pages complain, or reach for another origin. */
  complaints: [
    async ({ context }, use) => {
      const complaints = [];
      context.on("weberror", (error) => complaints.push(`${error.error()}`));
      context.on("console", (message) => {
        const isOurs = !message.text().includes("blocked by Playwright");
        if (isOurs && ["error", "warning"].includes(message.type()))
          complaints.push(message.text());
      });
      context.on("request", (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url())) {
          complaints.push(request.url());
        }
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],

  game: async ({ page, server, now }, use) => {
    if (now) await page.clock.pauseAt(now);
    await hurryAnimations(page);
    await use(new Game(page, server.url));
  },
});
