// A draft on a screen: its controls, and what the engine would make of it.
import { Engine } from "../../engine/index.js";
import { namesAt } from "../../household/seats.js";
import { redrawScreen } from "../../ui/screens.js";
import { planOf } from "../sitting/index.js";

/** @import { Setup } from "../../engine/engine.js" */
/** @import { SittingPlan } from "../../engine/series.js" */
/** @import { Sitting } from "../../household/series.js" */
/** @import { Table } from "../../table/index.js" */
/** @import { Draft } from "./draft.js" */

/** @typedef {SittingPlan & { setup: Setup }} Plan */

export class Form {
  /** The first game. It trails the draft, since ranks have to be read. @type {Plan | undefined} */
  plan;
  /** The seat whose animal is being chosen. @type {number | undefined} */
  dressing;
  /** Whether Start has been held up for an age. */
  isAsking = false;
  #question = "";
  #answer = Promise.resolve();
  #changed;
  #goingOn;

  /**
   * @param {Table} table
   * @param {Draft} draft
   * @param {object} [caller]
   * @param {() => void} [caller.changed]
   * @param {(sitting: Sitting) => Sitting} [caller.goingOn] With any earlier games that Start would keep.
   */
  constructor(table, draft, { changed, goingOn = (sitting) => sitting } = {}) {
    this.#goingOn = goingOn;
    this.table = table;
    this.draft = draft;
    this.#changed = changed;
    this.#replan();
  }

  /** As the table will show them. */
  get names() {
    const { setup, seating } = this.draft;
    const planned = this.plan?.setup.players;
    const players = setup.players.map((player, place) =>
      seating.seats[place].computer ? (planned?.[place] ?? player) : player,
    );
    return namesAt({ players }, seating.occupants);
  }

  /** Every control goes through here. @param {() => unknown} edit */
  change(edit) {
    edit();
    this.draft.settle();
    this.#changed?.();
    this.#replan();
    redrawScreen();
  }

  /** The first game, unless someone's age has to be asked first. */
  async finish() {
    this.#replan();
    await this.#answer;
    if (!this.plan?.strangers.length) return this.plan;
    this.isAsking = true;
    redrawScreen();
    const question = document.querySelector(`[name="age-${this.plan.strangers[0]}"]`);
    document.querySelector(".setup .chosen")?.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null} */ (question)?.focus();
  }

  #replan() {
    const sitting = this.#goingOn(this.draft.sitting);
    // Evening up plays games out, which is too slow for every letter of a name.
    const seats = sitting.seats.map(({ name, ...seat }) => seat);
    const question = JSON.stringify([sitting.asked, seats, sitting.games.length]);
    if (question === this.#question) return;
    this.#question = question;
    this.#answer = planOf(sitting).then((plan) => {
      if (question !== this.#question) return;
      const { setup } = Engine.check(plan?.query ?? "");
      this.plan = plan && setup && { ...plan, setup };
      redrawScreen();
    });
    // Start asks again, and says why it cannot.
    this.#answer.catch(() => (this.#question = ""));
  }
}
