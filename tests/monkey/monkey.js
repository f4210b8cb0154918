import { isDeepStrictEqual } from "node:util";
import { expect } from "../browser/support.js";
import { OUTSIDE } from "./outside.js";
import { judge } from "./referee.js";
import { INSIDE } from "./stock.js";

const [RUNS_TOLD, LINKS_KEPT] = [4, 20];

/** Makes the choices, and judges each tab's report of what came of them. */
export class Monkey {
  actions = 0;
  /** What it has met, to show that it gets everywhere. */
  tally = { "tables compared": 0, "of them in rooms": 0 };
  seen = {
    "games finished": new Set(),
    people: new Set(),
    decks: new Set(),
    series: new Set(),
    results: new Set(),
  };
  screens = new Set();
  /** Those that the page itself has handed out: decks, races, rooms and class work. */
  #links = new Set();
  #trail = [];
  #state;
  #complaints;

  /** `tabs` are two on one device, and `guest` is on another. */
  constructor({ seed, tabs, guest, complaints }) {
    Object.assign(this, { tabs, guest });
    [this.#state, this.#complaints] = [Math.imul(seed, 2654435761), complaints];
  }

  random = () => {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return this.#state / 2 ** 32;
  };

  anyOf = (items) => items[Math.floor(this.random() * items.length)];
  anyLink = () => this.anyOf([...this.#links].slice(-LINKS_KEPT)) ?? "";

  /** A round trip costs more than an action, so each from outside is followed by a run inside. */
  async step(tab, length) {
    const action = this.anyOf(OUTSIDE);
    await action(tab, this);
    this.actions++;
    await this.play(tab, length, { after: action.name });
  }

  /** A run of actions inside the page. */
  async play(tab, length, { after = "errand", kinds = INSIDE } = {}) {
    const run = Array.from({ length }, () => [this.anyOf(kinds), this.random()]);
    const report = await tab.actAll(run, this.anyLink()).catch((error) => {
      throw new Error(`${error.message}\n${this.#where()}\n${tab.name}: ${after}, …`);
    });
    const address = tab.page.url().slice(tab.url.length, 150);
    this.#trail.push(`${tab.name}: ${[after, ...report.done].join(", ")} → ${address}`);
    this.#trail = this.#trail.slice(-RUNS_TOLD);
    this.actions += report.done.length;

    const faults = [...report.faults, ...tab.ledger.losses(report), ...this.#complaints];
    if (faults.length > 0) expect(faults, this.#where()).toEqual([]);
    for (const sighting of report.sightings) this.#compare(sighting);
    this.#remember(report, tab);
  }

  #where = () => `after ${this.actions} actions:\n${this.#trail.join("\n")}`;

  #compare(sighting) {
    const { expected, view } = judge(sighting);
    if (!isDeepStrictEqual(sighting.table, expected)) {
      expect(sighting.table, `${sighting.save}\n${this.#where()}`).toEqual(expected);
    }
    this.tally["tables compared"]++;
    if (sighting.isInRoom) this.tally["of them in rooms"]++;
    if (view.over) this.seen["games finished"].add(sighting.save);
  }

  #remember({ links, screens, holdings }, { url }) {
    for (const link of links) if (link.startsWith(url)) this.#links.add(link);
    for (const screen of screens) this.screens.add(screen);
    for (const key of holdings) this.seen[key.split("/")[0]].add(key);
  }

  get counts() {
    const sizes = Object.entries(this.seen).map(([what, { size }]) => [what, size]);
    return [["actions", this.actions], ...Object.entries(this.tally), ...sizes];
  }
}
