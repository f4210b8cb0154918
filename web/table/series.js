import { Engine } from "../engine/index.js";
import { unfinishedOfSeries } from "../household/saved-games.js";
import { withoutGuests } from "../household/seats.js";
import { keepSeries, sittingOf, upToDate, withGame } from "../household/series.js";
import { newId, randomUint32 } from "../platform/ids.js";
import { showNotice } from "../ui/notice.js";
import { problemText } from "../words/phrases.js";

/** @import { Plan } from "../engine/series.js" */
/** @import { Series } from "../household/series.js" */
/** @import { GameTable } from "./game-table.js" */
/** @import { Choice, Part, Trouble } from "./table.js" */

/** A deck may have been edited since it was last played. @param {Choice} choice */
export async function withNewestDeck(choice) {
  if (Engine.check(choice.query).setup?.faces !== "deck") return choice;
  return (await import("../household/decks/index.js")).withNewestDeck(choice);
}

/** @param {Choice["deck"]} deck */
const versionOf = (deck) => deck && { id: deck.id, lineage: deck.lineage };

/** @param {Plan} plan @returns {Choice["arrange"]} */
function arrangementOf({ query, rows, deal }) {
  if (!rows && deal === undefined) return undefined;
  return (engine, { deck, sides }) => {
    const dealt = deck ? Engine.edit(query, "deck", deck.id) : query;
    const number = deal ?? randomUint32();
    return rows ? engine.startRows(dealt, number, rows) : engine.start(dealt, number, sides);
  };
}

/** Runs a series of any kind. The engine says what comes next, and what each game counts for. */
export class SeriesRunner {
  #table;

  /** @param {GameTable} table */
  constructor(table) {
    this.#table = table;
  }

  /** Of the game on the table. */
  get kind() {
    return this.#table.featureLoader.kindOf(this.#table.game.series);
  }

  /** What a review or a retry is laid over. */
  get toComeBackTo() {
    const { series, beneath } = this.#table.game;
    return this.kind.isShared || series?.isPrivate ? undefined : (series ?? beneath);
  }

  /** The owner's games start over as specified: with no score, and player 1 to move. */
  get outlastsReset() {
    const { series, beneath, view } = this.#table.game;
    const run = series ?? beneath;
    if (run?.kind !== "sitting" || run.asked.evensUp || !view.setup.isClassic) return Boolean(run);
    // A duel that is only being reviewed says nothing of the sitting beneath it.
    return !Engine.check(run.asked.query).setup?.isClassic;
  }

  /** @param {Series | undefined} series @returns {Promise<Part | Trouble>} */
  async partIn(series) {
    if (!series) return {};
    const kind = await this.#table.featureLoader.loadKindOf(series);
    const known = (await kind.know?.(series)) ?? {};
    return typeof known === "function" ? known : { series, known };
  }

  /**
   * @param {Series} given
   * @param {{ resumes?: boolean, deck?: Choice["deck"], resetRows?: number[] }} how
   */
  async play(given, { resumes, deck, resetRows } = {}) {
    const table = this.#table;
    const left = resumes && unfinishedOfSeries(given.id);
    if (left) return table.restore(left);
    const isOvertaken = table.dealer.queue();
    const part = await this.partIn(upToDate(given));
    if (isOvertaken()) return false;
    if (typeof part === "function") return this.#refuse(part);
    // The game before may have ended meanwhile.
    const series = upToDate(given);
    const plan = Engine.next(series, { ...part.known, resetRows });
    if (plan.error) return this.#refuse(() => problemText(plan));
    const kind = table.featureLoader.kindOf(series);
    if (plan.isOver) {
      await kind.over?.(table, series, plan);
      return false;
    }
    const asked = { query: plan.query, deck: part.known?.deck ?? deck };
    const choice = part.known?.deck ? asked : await withNewestDeck(asked);
    if (isOvertaken()) return false;
    const [next, arrange] = [{ ...series, deck: versionOf(choice.deck) }, arrangementOf(plan)];
    if (!(await table.deal({ ...choice, ...part, series: next, seats: series.seats, arrange })))
      return false;
    if (!kind.isUnsaved) keepSeries(next);
    kind.dealt?.(table, plan);
    return true;
  }

  /** After a reload. @param {Series} series */
  async reopen(series) {
    const { goesOnByItself } = await this.#table.featureLoader.loadKindOf(series);
    return this.play(series, { resumes: goesOnByItself, deck: this.#deckAtHandFor(series) });
  }

  /** もう一回 or Reset. From a review or a retry, it goes back to the game that was left. */
  goOn({ isReset = false } = {}) {
    const { game } = this.#table;
    const series = game.series ?? game.beneath ?? this.rematch();
    if (!series) return;
    const resetRows = isReset && game.series && !game.view.over ? game.view.dealtRows : undefined;
    // What it counts for may change what comes next.
    if (resetRows) this.#table.putAside();
    this.play(series, { resumes: !!game.beneath, deck: this.#deckAtHandFor(series), resetRows });
  }

  /** The sitting that a finished game between several would begin. */
  rematch() {
    const { game, engine, kept } = this.#table;
    const { view, seats, deck } = game;
    if (seats.length === 1) return undefined;
    const sitting = { ...sittingOf(view.setup, withoutGuests(seats)), deck: versionOf(deck) };
    const played = !seats.some(({ guest }) => guest) && engine.conclude(sitting, {});
    return played && !played.error ? withGame(sitting, played, kept.id || newId()) : sitting;
  }

  /** Counts the game on the table, which has ended or is being left, into its series. */
  conclude() {
    const { game, engine, kept } = this.#table;
    const { series, known = {} } = game;
    if (!series || this.kind.isShared) return { series, isRecorded: true };
    // One that was left in the middle keeps its seats, though the series' may have changed since.
    const played = engine.conclude({ ...series, seats: game.seats }, known);
    if (!played || played.error) return { series, isRecorded: false };
    const earned = this.kind.counted?.(this.#table, played);
    const counted = withGame(upToDate(series), { ...played, ...earned }, kept.id);
    keepSeries(counted);
    return { series: counted, isRecorded: played.isRecorded };
  }

  /** It may not have been kept. @param {Series} series */
  #deckAtHandFor(series) {
    const { deck } = this.#table.game;
    return deck?.lineage === series.deck?.lineage ? deck : undefined;
  }

  /** @param {Trouble} trouble */
  #refuse(trouble) {
    showNotice(trouble);
    return false;
  }
}
