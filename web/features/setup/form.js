// A draft on a screen: its controls, and what the engine would make of it.
import { Loaded } from "../../ui/lists.js";
import { redrawScreen } from "../../ui/screens.js";
import { seatNames } from "../../words/phrases.js";
import { records } from "../records/index.js";
import { planOf } from "../sitting/index.js";

/** @import { Plan } from "../../engine/ranks.js" */
/** @import { Table } from "../../table/index.js" */
/** @import { Draft } from "./draft.js" */

export class Form {
  /** The first game. It trails the draft, since ranks have to be read. @type {Plan | undefined} */
  plan;
  namesUsed = new Loaded(() => records.namesUsed());
  /** The seat whose animal is being chosen. @type {number | undefined} */
  dressing;
  /** Whether Start has been held up for an age. */
  isAsking = false;
  #question = "";
  #answer = Promise.resolve();
  #changed;

  /**
   * @param {Table} table
   * @param {Draft} draft
   * @param {() => void} [changed]
   */
  constructor(table, draft, changed) {
    this.table = table;
    this.draft = draft;
    this.#changed = changed;
    this.#replan();
  }

  /** As the table will show them. */
  get names() {
    const { setup, seating } = this.draft;
    const planned = this.plan?.setup.players;
    const players = setup.players.map((player, seat) =>
      seating.players[seat] === player ? player : (planned?.[seat] ?? player),
    );
    return seatNames({ players }, seating.names);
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
    await this.#answer;
    if (!this.plan?.strangers.length) return this.plan;
    this.isAsking = true;
    redrawScreen();
    const question = document.querySelector(`[name="age-${this.plan.strangers[0]}"]`);
    question?.closest("details")?.setAttribute("open", "");
    document.querySelector(".setup .chosen")?.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null} */ (question)?.focus();
  }

  #replan() {
    const { request } = this.draft;
    const question = JSON.stringify(request);
    if (question === this.#question) return;
    this.#question = question;
    this.#answer = planOf(request).then((plan) => {
      if (question !== this.#question) return;
      this.plan = "error" in plan ? undefined : plan;
      redrawScreen();
    });
  }
}
