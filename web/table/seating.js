import { addPerson, everyone, heirAmong, isDeviceShared, people } from "../household/people.js";
import { savedGames } from "../household/saved-games.js";
import { lacksLonePlayer, loneSeatOf, peopleIn, seatsWith, withHeirs } from "../household/seats.js";
import { allSeries, inheritedId } from "../household/series.js";
import { isScreenOpen, screenEvents } from "../ui/stack.js";
import { loadTopics } from "../words/language.js";

/** @import { GameEvent, Setup } from "../engine/engine.js" */
/** @import { Seat } from "../household/seats.js" */
/** @import { Series } from "../household/series.js" */
/** @import { GameTable } from "./game-table.js" */

/** Who sits at the table: it fills a lone seat that nobody has named, and follows changes to people. */
export class Seating {
  #table;
  /** What the lone seat still waits for. @type {"first-pick" | "answer" | undefined} */
  #awaits;
  /** @type {Promise<void> | undefined} */
  #question;
  /** A game whose every person has been removed. @type {GameTable["kept"] | undefined} */
  #deserted;

  /** @param {GameTable} table */
  constructor(table) {
    this.#table = table;
    for (const kept of [people, allSeries])
      kept.onChange(() => queueMicrotask(() => this.#follow()));
    screenEvents.addEventListener("toggle", () =>
      queueMicrotask(() => {
        this.#clearIfDeserted();
        this.ask();
      }),
    );
  }

  /**
   * The seats of a game that is being dealt.
   * @param {Setup} setup
   * @param {Seat[] | undefined} given
   * @param {Series | undefined} series
   */
  begin(setup, given, series) {
    const seats = this.keep(setup, given ?? []);
    if (series || !lacksLonePlayer(setup, seats)) return seats;
    const [first] = everyone();
    if (first && !isDeviceShared()) return seatsWith(setup, first.id);
    this.#awaits = first ? (given ? undefined : "answer") : "first-pick";
    return seats;
  }

  /** The seats of one that has them. @param {Setup} setup @param {Seat[]} seats */
  keep({ players }, seats) {
    this.#awaits = undefined;
    return players.map((_, seat) => seats[seat] ?? {});
  }

  /** A device's first person comes with their first pick, so that looking makes nobody. @param {GameEvent[]} events */
  claimedBy(events) {
    if (this.#awaits !== "first-pick") return undefined;
    const { setup } = this.#table.game.view;
    if (!events.some(({ type, seat }) => type === "flip" && seat === loneSeatOf(setup))) return;
    this.#awaits = undefined;
    return seatsWith(setup, (everyone()[0] ?? addPerson()).id);
  }

  /**
   * Asks who is playing, if that is still open, once no other screen is in the way. Unanswered, the game
   * is nobody's.
   */
  async ask() {
    if (this.#awaits === "answer" && !isScreenOpen()) {
      this.#awaits = undefined;
      this.#question = this.#askWho();
    }
    await this.#question;
  }

  async #askWho() {
    const table = this.#table;
    const { kept } = table;
    const [{ whoPlays }] = await Promise.all([import("../household/who/index.js"), loadTopics()]);
    const person = table.kept === kept && (await whoPlays());
    if (person && table.kept === kept)
      table.amend({ seats: seatsWith(table.game.view.setup, person) });
  }

  /** A person or a series that has been erased must not be stored again with the next pick. */
  #follow() {
    const table = this.#table;
    const { seats, series, beneath } = table.game;
    const own = table.runner.kind.isShared ? undefined : series;
    const named = [seats, own?.seats ?? [], beneath?.seats ?? []].flatMap(peopleIn);
    const isErased = [own, beneath].some((one) => one?.games.length && !allSeries.get(one.id));
    if (!isErased && named.every(people.get)) return table.refresh();
    const heirOf = heirAmong(everyone());
    /** @param {Series} [before] */
    const inherited = (before) => before && allSeries.get(inheritedId(before.id, heirOf));
    const heirs = withHeirs(seats, heirOf, () => ({}));
    table.amend({
      seats: heirs ?? seats.map(() => ({})),
      series: own ? inherited(own) : series,
      beneath: inherited(beneath),
    });
    if (heirs || table.runner.kind.isShared) return;
    this.#deserted = table.kept;
    savedGames.remove(table.kept.slot);
    this.#clearIfDeserted();
  }

  /** It waits for the screens, which a new game would close. */
  #clearIfDeserted() {
    if (this.#deserted === this.#table.kept && !isScreenOpen()) this.#table.deal({ query: "" });
  }
}
