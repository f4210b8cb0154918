// The dojo's games, as a kind of series.
import { Engine } from "../../engine/index.js";
import { dojoPathOf, movePlace } from "../../household/belts.js";
import { keepDay } from "../../household/days.js";
import { everyone, people } from "../../household/people.js";
import { unfinishedOfSeries } from "../../household/saved-games.js";
import { newSeries, seriesOfKind } from "../../household/series.js";
import { whoPlays } from "../../household/who/index.js";
import { words } from "../../words/language.js";
import { levelName } from "../../words/phrases.js";
import { speechBar } from "../characters/index.js";

/** @import { DojoAsked, Place, Settled } from "../../engine/dojo.js" */
/** @import { Series } from "../../household/series.js" */
/** @import { Game, Kind, Table } from "../../table/index.js" */

/** @param {Pick<Series, "seats">} seated */
export const challengerIn = ({ seats }) => `${seats[0].person}`;

/** Whose path to show first. @returns {string | undefined} */
export const lastChallenger = () => seriesOfKind("dojo").map(challengerIn)[0] ?? everyone()[0]?.id;

/** The same game, if it was left in the middle. @param {string} person @param {DojoAsked} asked */
function leftUnfinished(person, { step }) {
  const { place, steps } = dojoPathOf(person);
  const { level } = steps[step ?? place.next];
  return seriesOfKind("dojo")
    .filter((series) => challengerIn(series) === person && series.asked.step === step)
    .map(({ id }) => unfinishedOfSeries(id))
    .find((saved) => saved && Engine.check(saved.query).setup?.players[1] === level);
}

/**
 * @param {Table} table
 * @param {string} [known] Who plays.
 * @param {DojoAsked} asked
 */
export async function play(table, known, asked = {}) {
  const person = known ?? (await whoPlays());
  if (!person) return;
  const left = leftUnfinished(person, asked);
  if (left) await table.resume(left.slot);
  else await table.play(newSeries("dojo", [{ person }, { computer: "dojo" }], asked));
}

/** @param {Series} series */
function know(series) {
  const person = challengerIn(series);
  const known = {
    ...dojoPathOf(person),
    age: people.get(person)?.age,
    recalls: /** @type {(string | null)[]} */ ([]),
  };
  // Only the game's end needs them, so the deal does not wait. Unread, they cost at most a skip.
  import("../../household/results/index.js")
    .then(({ recallsOf }) => recallsOf(person))
    .then((recalls) => Object.assign(known, { recalls }))
    .catch(() => {});
  return known;
}

/** @param {Game} game */
const knownOf = (game) => /** @type {ReturnType<typeof know>} */ (game.known);

/** What the game on the table is played for. @param {Game} game */
function terms(game) {
  const { place, steps } = knownOf(game);
  const { level, state } = steps[place.next];
  if (state !== "next" || level !== game.view.setup.players[1]) return words.dojo.friendly;
  return game.view.over ? "" : words.dojo.winsFor(levelName(level), place.winsNeeded - place.wins);
}

/** @type {Kind} */
export const challenges = {
  know,
  goesOnByItself: true,
  host: (table) => ({ label: () => terms(table.game), bar: () => speechBar(table.game.view) }),
  counted({ game }, played) {
    const { place } = /** @type {Settled & typeof played} */ (played);
    movePlace(challengerIn(game), knownOf(game).place, place);
    keepDay(challengerIn(game));
    return undefined;
  },
};
