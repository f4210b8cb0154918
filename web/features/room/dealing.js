// The dealer's part: the room's next game, as the engine plans it.
import { Engine } from "../../engine/index.js";
import * as decks from "../../household/decks/index.js";
import { MOST_GAMES } from "../../household/rooms/shape.js";
import { randomUint32 } from "../../platform/ids.js";
import { words } from "../../words/language.js";
import { problemText } from "../../words/phrases.js";
import { deckFor, named } from "./cards.js";
import { withDeal, withRules } from "./protocol/changes.js";
import { labelOfDeck } from "./protocol/download.js";
import { FEWEST_SEATS, nextNumber, seatsOf } from "./protocol/room.js";
import { nextSeries, termsOf } from "./protocol/series.js";
import { spareEngine } from "./visit.js";

/** @import { Problem } from "../../engine/engine.js" */
/** @import { RoomPlan } from "../../engine/room.js" */
/** @import { Trouble } from "../../table/index.js" */
/** @import { Room } from "./protocol/protocol.js" */
/** @import { Visit } from "./visit.js" */

/**
 * Evening up plays games out, which is too slow for each time that the room's screen is drawn.
 * @type {{ question: string, plan: RoomPlan | Problem } | undefined}
 */
let last;

/** @param {Room} room */
export function nextGameOf(room) {
  const series = nextSeries(room, spareEngine());
  const question = JSON.stringify(series);
  if (last?.question !== question)
    last = { question, plan: /** @type {RoomPlan | Problem} */ (Engine.next(series, {})) };
  return { series, plan: last.plan };
}

/**
 * The opening save, and the deck's rows that the others need for it.
 * @param {string} query
 * @param {decks.Deck | undefined} deck
 * @returns {{ save: string, text?: string } | Problem}
 */
function dealt(query, deck) {
  const engine = spareEngine();
  /** @param {decks.Deck | undefined} cards */
  const start = (cards) =>
    cards
      ? engine.start(Engine.edit(query, "deck", cards.id), randomUint32(), decks.sidesOf(cards))
      : engine.start(query, randomUint32());
  const started = start(deck);
  if ("error" in started) return started;
  if (!deck || decks.isBuiltIn(deck.id)) return { save: engine.save() };
  const rows = /** @type {{ dealtRows: number[] }} */ (Engine.inspect(engine.save())).dealtRows;
  const part = decks.partOf(
    deck,
    rows.map((row) => row - 1),
  );
  start(part);
  return { save: engine.save(), text: JSON.stringify(decks.deckToJson(part)) };
}

/**
 * @param {Visit} visit The dealer's.
 * @returns {Promise<Trouble | undefined>}
 */
export async function dealNext(visit) {
  const before = visit.inside;
  const deck = before && (await deckFor(before));
  const { room } = visit;
  // Two may have asked at once.
  if (!before || !room || nextNumber(room) !== nextNumber(before.room)) return;
  if (seatsOf(room).length < FEWEST_SEATS) return () => words.room.tooFew;
  if (deck === null) return () => words.room.deckMissing;
  const { series, plan } = nextGameOf(room);
  if (plan.error) return () => problemText(plan);
  const game = dealt(plan.query, deck);
  if ("error" in game) return () => problemText(game);

  const { save, text } = game;
  if (text && deck && !deck.isPart) {
    const loan = { number: nextNumber(room), lineage: deck.lineage };
    visit.keep({ lent: [...visit.kept.lent, loan].slice(-MOST_GAMES) });
  }
  const deal = {
    save,
    deck: text ? labelOfDeck(text) : null,
    past: plan.past,
    changed: plan.changed,
  };
  const rules = { terms: termsOf(series.seats), ...(!deck?.isPart && { deck: named(deck) }) };
  visit.edit((now) => withRules(withDeal(now, deal), rules), text);
}
