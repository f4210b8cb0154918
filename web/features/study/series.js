// What today's words and the drill share as series: one seat, and a deck that is looked up for each round.
import { deckOf, newestOf } from "../../household/decks/index.js";
import { unfinishedOfSeries } from "../../household/saved-games.js";
import { newSeries, seriesOfKind } from "../../household/series.js";
import { studyDay } from "../../household/study/due.js";
import { words } from "../../words/language.js";
import { outlineOf } from "./progress.js";

/** @import { More } from "../../engine/study.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Series } from "../../household/series.js" */
/** @import { Kind, Table } from "../../table/index.js" */

/** @type {<Asked>(series: Series<Asked>, deck: Deck) => Series<Asked>} */
export const withDeck = (series, { id, lineage }) => ({ ...series, deck: { id, lineage } });

/** As it is now, so that a word mended meanwhile has its new spelling. @param {Series} series */
export async function deckNow({ deck }) {
  if (!deck) return null;
  const newest = await newestOf(deck.id);
  // Two decks with the same words have the same id.
  return newest?.lineage === deck.lineage ? newest : deckOf(deck.lineage);
}

/**
 * A kind's `know`.
 * @param {(series: Series, deck: Deck) => object | Promise<object>} factsOf
 * @returns {Kind["know"]}
 */
export const knowing = (factsOf) => async (series) => {
  const deck = await deckNow(series);
  if (!deck) return () => words.decks.missing;
  // The copy that was read first has been packed for the address already, which takes a while.
  return { deck: outlineOf(deck).deck, ...(await factsOf(series, deck)) };
};

/** @param {Pick<Series, "seats">} seated */
export const learnerOf = ({ seats }) => `${seats[0].person}`;

/**
 * Today's words. A person has one series for a deck, so a round that she left in the middle today goes on.
 * @param {Table} table
 * @param {string} person
 * @param {Deck} deck
 * @param {More | null} [more] Beyond the day's work.
 */
export function study(table, person, deck, more) {
  const begun = seriesOfKind("words").find(
    (series) => learnerOf(series) === person && series.deck?.lineage === deck.lineage,
  );
  const series = withDeck(begun ?? newSeries("words", [{ person }], {}), deck);
  const left = unfinishedOfSeries(series.id);
  const resumes = left && studyDay(left.at) === studyDay();
  return table.play(more ? { ...series, asked: { more } } : series, { resumes });
}
