// An assignment's rounds on the table. Every move is kept with the pupil's work, so that it goes on
// after a reload or after somebody else has had the device.

import { Engine } from "../../../engine/index.js";
import { sidesOf } from "../../../household/decks/index.js";
import { randomUint32 } from "../../../platform/ids.js";
import { leadingOn } from "../../../table/index.js";
import { isScreenOpen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { paperOf } from "../marking.js";
import { codeOfTerms } from "../terms.js";
import { attend, courierOf, sendWork } from "./couriers.js";
import { changeWork, workOf } from "./homework.js";
import { isDue } from "./seat.js";

/** @import { Host, Table } from "../../../table/index.js" */
/** @import { Deck } from "../../../household/decks/index.js" */
/** @typedef {{ feature: "classroom", pupil: string, round: number, rounds: number, isGuest: true }} Task */

/** Short, since it is spelled out in a hand-in. */
const DEALS = 100_000;

/**
 * That of the pupils' link.
 * @param {Table} table
 * @param {import("./door.js").Assignment} assignment
 */
export const fragmentFor = ({ game }, { teacher, terms }) => ({
  class: codeOfTerms(teacher, terms),
  deck: game.payload ?? "",
});

/**
 * Deals the round that is next, or begins an attempt.
 * @param {Table} table
 * @param {Deck} deck
 * @param {string} pupil
 */
export function play(table, deck, pupil) {
  const work = workOf(pupil);
  const paper = work && paperOf(Engine, work.terms, sidesOf(deck));
  if (!paper) return;
  const { query, rounds } = paper;
  const { begun = { deal: randomUint32() % DEALS, moves: [] } } = work;
  changeWork(pupil, { begun });
  const round = begun.moves.length;
  /** @type {Task} */
  const activity = { feature: "classroom", pupil, round, rounds: rounds.length, isGuest: true };
  table.deal({
    query,
    deck,
    activity,
    arrange(engine) {
      engine.startRows(query, begun.deal + round, rounds[round]);
      if (begun.save) engine.load(begun.save);
    },
  });
}

/**
 * @param {Table} table
 * @param {Task} task
 */
function keepMoves({ game, engine }, { pupil, round, rounds }) {
  const { begun, attempts = [] } = workOf(pupil) ?? {};
  // Another tab may have got further.
  if (begun?.moves.length !== round) return;
  const played = game.view.over && engine.handIn();
  if (typeof played !== "string")
    return changeWork(pupil, { begun: { ...begun, save: engine.save() } });
  const [deal, moves] = [begun.deal, [...begun.moves, played]];
  if (moves.length < rounds) changeWork(pupil, { begun: { deal, moves } });
  else
    changeWork(pupil, {
      begun: undefined,
      at: Math.floor(Date.now() / 1000),
      attempts: [...attempts, [attempts.length + 1, deal, ...moves]],
    });
  sendWork(pupil);
}

/**
 * @param {Table} table
 * @param {Task} task
 * @param {() => void} showWork
 * @returns {Host}
 */
export function hostTask(table, task, showWork) {
  const { pupil, round, rounds } = task;
  const work = workOf(pupil);
  const deck = /** @type {Deck} */ (table.game.deck);
  const goOn = () => (workOf(pupil)?.begun ? play(table, deck, pupil) : showWork());
  const leading = leadingOn(table, goOn);
  const stop = table.on("changed", (events) => events.length > 0 && keepMoves(table, task));
  const stopAttending = attend(pupil, () => {
    const now = workOf(pupil);
    if (now && !now.begun && !isScreenOpen() && isDue(courierOf(pupil)?.lesson, now))
      play(table, deck, pupil);
  });
  return {
    ...leading,
    offer: () =>
      table.game.view.over
        ? (leading.offer?.() ?? null)
        : { label: words.classroom.pause, take: showWork },
    label: () => [work?.name, words.classroom.round(round + 1, rounds)].join(words.dot),
    // Dealing the round again would wipe out its misses.
    reset: showWork,
    again: goOn,
    leave(next) {
      leading.leave?.(next);
      stop();
      stopAttending();
    },
    fragment: work && fragmentFor(table, work),
    isUnsaved: true,
    isUnrecorded: true,
  };
}
