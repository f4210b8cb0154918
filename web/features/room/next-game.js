// What a room will play next. Everyone sees it, and the dealer can change it.
import { nothing } from "lit-html";
import { Engine } from "../../engine/index.js";
import { namesAt } from "../../household/seats.js";
import { entry, note } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { problemText } from "../../words/phrases.js";
import { handicapSentence, setupDetails } from "../../words/setup-phrases.js";
import { chooseGame } from "../setup/index.js";
import { deckFor, named } from "./cards.js";
import { nextGameOf } from "./dealing.js";
import { nameIn } from "./people.js";
import { withWishes } from "./protocol/changes.js";
import { deals } from "./protocol/company.js";
import { FEWEST_SEATS, seatsOf } from "./protocol/room.js";
import { termsOf } from "./protocol/series.js";

/** @import { Table } from "../../table/index.js" */
/** @import { Inside } from "./protocol/company.js" */
/** @import { Room } from "./protocol/protocol.js" */
/** @import { Visit } from "./visit.js" */

/** Its setup, and its seats with their names and the help that they would have. @param {Room} room */
function outlook(room) {
  const { series, plan } = nextGameOf(room);
  const checked = plan.error ? plan : Engine.check(plan.query);
  const setup = "error" in checked ? undefined : checked.setup;
  const problem = "error" in checked && problemText(checked);
  const seats = series.seats.map((seat, place) => ({
    ...seat,
    name: nameIn(room, seat.guest),
    ...(!series.asked.evensUp && { tries: setup?.tries[place], again: setup?.again[place] }),
  }));
  return { setup, problem, seats, asked: series.asked };
}

/** Evening up cannot begin without them. @param {Room} room */
export function lacksAges(room) {
  const { plan } = nextGameOf(room);
  return !plan.error && plan.strangers.length > 0 && seatsOf(room).length >= FEWEST_SEATS;
}

/** @type {(table: Table, visit: Visit, peer: Inside) => Promise<void>} */
export async function chooseRules(table, visit, peer) {
  const { seats, asked } = outlook(peer.room);
  const deck = (await deckFor(peer)) ?? undefined;
  const query = deck ? Engine.edit(asked.query, "deck", deck.id) : asked.query;
  await chooseGame(table, {
    title: () => words.room.game,
    button: () => words.room.done,
    from: { seats, asked: { ...asked, query } },
    deck,
    fixedSeats: true,
    chosen({ asked: { query, evensUp }, seats }, deck) {
      const wishes = { query, evensUp, deck: named(deck), terms: termsOf(seats) };
      visit.edit((room) => withWishes(room, wishes));
    },
  });
}

/** @type {(table: Table, visit: Visit, peer: Inside) => unknown} */
export function nextGame(table, visit, peer) {
  const { deck, evensUp } = peer.room.plan.rules;
  const { setup, problem, seats } = outlook(peer.room);
  const isDeckLost = setup?.faces === "deck" && !deck && peer.room.erased.length > 0;
  const details = setup
    ? [
        isDeckLost ? words.room.deckDeleted : deck?.title,
        setupDetails({ ...setup, tries: [], again: [], numbers: "no" }),
        evensUp && words.sitting.evensUp,
      ]
    : [problem];
  const text = details.filter(Boolean).join(words.dot);
  const help = setup && handicapSentence(setup, namesAt(setup, seats));
  return [
    deals(peer) ? entry(words.room.game, text, () => chooseRules(table, visit, peer)) : note(text),
    help ? note(help) : nothing,
  ];
}
