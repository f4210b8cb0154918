// Devices in a room: each a browser context of its own, whose clocks stand still or move together.
import { Engine } from "../../../wasm/module.js";
import {
  test as base,
  expect,
  Game,
  hurryAnimations,
  NOON,
  PHONE,
  pairsOf,
} from "../../support.js";

export { expect };

const SHOWING = ':not([data-state="down"])';
const MOST_STEPS = 200;

export class Device extends Game {
  constructor(page, url, pass) {
    super(page, url);
    this.pass = pass;
    this.situation = this.modal.locator(".situation");
    this.body = page.locator("main");
  }

  link = () => this.page.locator("[data-room-link]").inputValue();

  /** Gives the room's link. */
  async make(query = "faces=letters&cards=8") {
    await this.page.goto(`${this.url}?${query}#room`);
    return this.link();
  }

  async join(link, name = "") {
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

  seated = () => expect(this.page.locator(".room-bar")).toBeVisible();

  /** Lets time pass until it shows this. */
  comesTo = (text, where = this.body) => this.#until(where.filter({ hasText: text }));

  comesToShow = (card) => this.#until(this.card(card).and(this.page.locator(SHOWING)));

  async #until(locator) {
    for (let step = 0; step < MOST_STEPS && (await locator.count()) === 0; step++)
      await this.pass(350);
    await expect(locator).toHaveCount(1);
  }

  /** The cards of the room's latest game, two by two. */
  async pairs() {
    const [, kept] = Object.entries(await this.stored()).find(([key]) => key.includes(":visit:"));
    return pairsOf(Engine.inspect(JSON.parse(kept).value.room.games.at(-1).save).dealQuery);
  }

  /** How many results its database has. */
  countResults = () =>
    this.page.evaluate(async () => {
      const answerOf = (request) =>
        new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await answerOf(indexedDB.open("shinkei-suijaku:household"));
      const [store] = database.objectStoreNames;
      const keys = await answerOf(database.transaction(store).objectStore(store).getAllKeys());
      database.close();
      return keys.filter((key) => `${key}`.startsWith("results")).length;
    });
}

export const test = base.extend({
  /** Opens another device. */
  device: async ({ browser, server }, use) => {
    const [contexts, errors] = [[], []];
    const pass = (ms) => Promise.all(contexts.map(({ clock }) => clock.runFor(ms)));
    await use(async ({ url = server.url, from = browser, ...options } = {}) => {
      const context = await from.newContext({
        viewport: PHONE,
        serviceWorkers: "block",
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().stack));
      await context.clock.pauseAt(NOON);
      const page = await context.newPage();
      await hurryAnimations(page);
      return new Device(page, url, pass);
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
