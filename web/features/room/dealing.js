// The maker's part: the room's next game, from the rules that they chose and whoever is seated.
import { Engine } from "../../engine/index.js";
import * as decks from "../../household/decks/index.js";
import { randomUint32 } from "../../platform/ids.js";
import { words } from "../../words/language.js";
import { problemText } from "../../words/phrases.js";
import { labelOfDeck } from "./protocol/download.js";
import { FEWEST_SEATS, nextNumber, personIn, withDeal } from "./protocol/room.js";

/** @import { Engine as Instance, OptionName, Setup } from "../../engine/engine.js" */
/** @import { Trouble } from "../../table/index.js" */
/** @import { Room, Seat } from "./protocol/protocol.js" */
/** @import { Rules } from "./storage.js" */
/** @import { Visit } from "./visit.js" */

/** @param {Seat} seat */
const keyOf = (seat) => ("person" in seat ? seat.person : seat.computer);

/**
 * @param {{ query: string, deck?: decks.Deck }} choice
 * @param {Seat[]} seats As they were when it was chosen.
 * @returns {Rules}
 */
export const rulesOf = ({ query, deck }, seats) => ({
  query,
  deck: deck && { id: deck.id, lineage: deck.lineage, title: decks.titleOf(deck) },
  seats: seats.map(keyOf),
});

/** The newest version of the rules' deck. @param {Rules} rules */
export const deckFor = async ({ deck }) =>
  (deck && ((await decks.deckOf(deck.lineage)) ?? (await decks.findDeck(deck.id)))) ?? undefined;

/**
 * The rules for these seats, with empty ones up to two. A handicap goes with whoever it was given to.
 * @param {Rules} rules
 * @param {Seat[]} seats
 */
export function setupFor(rules, seats) {
  const players = Array.from({ length: Math.max(FEWEST_SEATS, seats.length) }, (_, index) => {
    const seat = seats[index];
    return seat && "computer" in seat ? seat.computer : "human";
  });
  const keys = seats.map(keyOf);
  const formerSeats = players.map((_, index) =>
    [keys[index], undefined].includes(rules.seats[index])
      ? index
      : rules.seats.indexOf(keys[index]),
  );
  const chosen = Engine.check(rules.query).setup ?? Engine.check("").setup;
  /** @type {[OptionName, unknown][]} */
  const changes = [
    ["players", players],
    ["tries", formerSeats.map((seat) => chosen?.tries[seat] ?? "1")],
    ["again", formerSeats.map((seat) => chosen?.again[seat] ?? chosen?.again[0])],
    ["numbers", "yes"],
  ];
  return changes.reduce(
    (setup, [name, value]) => Engine.choose(setup.query, name, `${value}`).setup ?? setup,
    /** @type {Setup} */ (chosen),
  );
}

/**
 * The tally so far, if the same people play on.
 * @param {Instance} engine
 * @param {Room} room
 */
function scoreIn(engine, { games, plan }) {
  const last = games.at(-1);
  if (last?.seats.join() !== plan.seats.map(personIn).join()) return null;
  engine.replayLog(last.save, last.seats, last.picks);
  engine.fastForward();
  const score = engine.scoreAfter(last.score);
  return "error" in score ? null : score;
}

/**
 * Starts the engine on a game, and gives the deck's rows that the others need for it.
 * @param {Instance} engine
 * @param {string} query
 * @param {decks.Deck | undefined} deck
 * @returns {{ text?: string } | Trouble}
 */
function start(engine, query, deck) {
  /** @param {decks.Deck | undefined} cards */
  const dealFrom = (cards) =>
    cards
      ? engine.start(Engine.edit(query, "deck", cards.id), randomUint32(), decks.sidesOf(cards))
      : engine.start(query, randomUint32());
  const dealt = dealFrom(deck);
  if ("error" in dealt) return () => problemText(dealt);
  const view = Engine.inspect(engine.save());
  if (!deck || decks.isBuiltIn(deck.id) || view.error) return {};
  const part = decks.partOf(
    deck,
    view.dealtRows.map((row) => row - 1),
  );
  dealFrom(part);
  return { text: JSON.stringify(decks.deckToJson(part)) };
}

/** @type {Instance | undefined} */
let dealer;

/**
 * @param {Visit} visit The maker's.
 * @returns {Promise<Trouble | undefined>}
 */
export async function dealNext(visit) {
  const { rules } = visit.kept;
  const asked = visit.room && nextNumber(visit.room);
  const deck = rules && (await deckFor(rules));
  const { room } = visit;
  // Two may have asked at once.
  if (!rules || !room || nextNumber(room) !== asked) return;
  const { seats } = room.plan;
  if (seats.length < FEWEST_SEATS) return () => words.room.tooFew;

  dealer ??= new Engine();
  const score = scoreIn(dealer, room);
  const started = start(dealer, setupFor(rules, seats).query, deck);
  if (typeof started === "function") return started;
  const { text } = started;
  const query = setupFor(rules, seats).rematchQuery;
  const deal = { save: dealer.save(), deck: text ? labelOfDeck(text) : null, score };
  visit.keep({ rules: { ...rules, query, seats: seats.map(keyOf) } });
  visit.edit((now) => withDeal(now, deal), text);
}
