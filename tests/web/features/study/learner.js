// Somebody at the table: the real engine, the feature's own kinds and the real store, with no screen.
import { drill } from "../../../../web/features/study/drill.js";
import { noteTurn, progressOf, rowsWhere } from "../../../../web/features/study/progress.js";
import { withDeck } from "../../../../web/features/study/series.js";
import { today } from "../../../../web/features/study/today.js";
import { addDeck, makeDeck } from "../../../../web/household/decks/index.js";
import { addPerson } from "../../../../web/household/people.js";
import { newSeries } from "../../../../web/household/series.js";
import { Engine } from "../../../wasm/module.js";

const KINDS = { words: today, drill };
const MISS_MS = 60_000;

export const numbered = (count) =>
  Array.from({ length: count }, (_, row) => [`word ${row + 1}`, `語 ${row + 1}`]);

export async function deckWith(rows) {
  const deck = makeDeck("Unit 1", rows);
  await addDeck(deck);
  return deck;
}

export class Learner {
  engine = new Engine();

  constructor(deck, person = addPerson().id) {
    Object.assign(this, { deck, person, seats: [{ person }] });
  }

  get game() {
    return { deck: this.deck, seats: this.seats, view: this.engine.view() };
  }

  /** Deals the next round, and gives its plan. */
  async deal(kind = "words", asked = {}, more = {}) {
    const series = withDeck(newSeries(kind, this.seats, asked), this.deck);
    const known = await KINDS[kind].know(series);
    const plan = Engine.next(series, { ...known, ...more });
    this.deck = known.deck;
    if (plan.rows) this.engine.startRows(plan.query, 1, plan.rows);
    return plan;
  }

  /** Picks one row's front and then a row's back. */
  pick(front, back = front) {
    for (const [row, side] of [
      [front, "front"],
      [back, "back"],
    ]) {
      const { cards } = this.engine.view();
      const card = cards.findIndex(({ number, kind }) => number === row && kind === side);
      const { events } = this.engine.flip(card);
      noteTurn(this, events);
    }
    this.engine.advance(MISS_MS);
  }

  pair = (rows) => rows.forEach((row) => void this.pick(row));

  /** Plays the rest of today's words, and gives each round's rows. */
  async study(play = this.pair) {
    const rounds = [];
    for (let plan = await this.deal(); !plan.isOver; plan = await this.deal()) {
      rounds.push(plan.rows);
      play(plan.rows);
    }
    return rounds;
  }

  progress = () => progressOf(this.person, this.deck);

  word = async (row) => (await this.progress()).words[row - 1];

  /** The rows whose standing has these fields. */
  async rows(fields) {
    const fits = (word) => Object.entries(fields).every(([field, value]) => word[field] === value);
    return rowsWhere(await this.progress(), fits).sort((one, other) => one - other);
  }
}
