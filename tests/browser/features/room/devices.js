// Devices in a room: each a browser context of its own, on the real clock.
import { PLAYER_SCRIPT } from "../../../../scripts/harness/player.js";
import { Engine } from "../../../wasm/module.js";
import { test as base, expect, Game, PHONE, pairsOf } from "../../support.js";

export { expect };

export class Device extends Game {
  constructor(page, url) {
    super(page, url);
    this.situation = this.modal.locator(".situation");
    this.body = page.locator("main");
  }

  /** Gives the room's link. */
  async make(query = "faces=letters&cards=8") {
    await this.page.goto(`${this.url}?${query}#room`);
    return this.page.locator("[data-room-link]").inputValue();
  }

  async join(link, name) {
    await this.page.goto(link);
    await this.modal.getByRole("textbox").fill(name);
    await this.page.locator("[data-room-join]").click();
  }

  row = (name) => this.modal.getByRole("listitem").filter({ hasText: name });

  /** Once these guests are seated. */
  async start(...names) {
    for (const name of names) await this.row(name).waitFor();
    await this.page.locator("[data-room-start]").click();
    await this.seated();
  }

  seated = () => expect(this.status).toContainText("の番");

  /** The cards of the room's latest game, two by two. */
  async pairs() {
    const [, kept] = Object.entries(await this.stored()).find(([key]) => key.includes(":room:"));
    return pairsOf(Engine.inspect(JSON.parse(kept).room.games.at(-1).save).dealQuery);
  }

  /** Goes on picking for its own seats, whatever the deck, until the page is reloaded. */
  playOn = () =>
    this.page.evaluate(`${PLAYER_SCRIPT}
      { const next = createPlayer(); setInterval(() => next()?.click(), 50); }`);
}

export const test = base.extend({
  /** Opens another device. */
  device: async ({ browser, server }, use) => {
    const [contexts, errors] = [[], []];
    await use(async ({ url = server.url, from = browser, ...options } = {}) => {
      const context = await from.newContext({
        viewport: PHONE,
        serviceWorkers: "block",
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().stack));
      return new Device(await context.newPage(), url);
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

/** A game that two devices have just begun, with the maker to move. */
export async function twoSeated(device, { query, ...options } = {}) {
  const [maker, guest] = [await device(options), await device(options)];
  const link = await maker.make(query);
  await guest.join(link, "はな");
  await maker.start("はな");
  await guest.seated();
  return { maker, guest, link };
}
