import { Engine } from "../wasm/module.js";
import { viewOf } from "./referee.js";

const SITTINGS_KEPT = 8;

const gamesOf = ({ score }) => score?.all.games ?? 0;
const hasRivals = ({ query }) =>
  Engine.check(query).setup.players.filter((player) => player === "human").length > 1;

function missing(expected, held) {
  const found = new Set(held);
  return expected.filter((key) => !found.has(key));
}

/** Only the oldest make room, and only a game with no score between people makes way for its like. */
function lostSittings({ before, after }) {
  return before.filter((old, place) => {
    const kept = after.find(({ id }) => id === old.id);
    if (kept) return gamesOf(kept) < gamesOf(old);
    const isReplaced = after[0]?.query === old.query && !(old.score && hasRivals(old));
    return !isReplaced && place < SITTINGS_KEPT - 1;
  });
}

/** What one device has earned, all of which it must still hold. */
export class Ledger {
  #decks = [];
  #results = [];
  #sittings = 0;

  /** Takes a tab's report, and names what has gone without the press that deletes it. */
  losses({ holdings, earned, ended, sittings, deleted }) {
    const finished = ended.filter(({ save }) => viewOf(save).outcome).map(({ id }) => id);
    const decks = missing(this.#decks, holdings.decks);
    const results = missing([...this.#results, ...earned, ...finished], holdings.results);
    const areSittingsGone = this.#sittings > 0 && holdings.sittings === 0;
    [this.#decks, this.#results] = [holdings.decks, holdings.results];
    this.#sittings = holdings.sittings;
    return [
      ...decks.slice(deleted.filter((what) => what === "deck").length).map((id) => `deck ${id}`),
      ...(deleted.includes("results") ? [] : results).map((key) => `result ${key}`),
      ...sittings.flatMap(lostSittings).map((sitting) => `sitting ${JSON.stringify(sitting)}`),
      ...(areSittingsGone ? ["every sitting"] : []),
    ].map((what) => `lost: ${what}`);
  }
}
