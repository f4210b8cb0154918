import { Engine } from "../../wasm/module.js";

const engine = new Engine();

/** The table that a save stands for, by an engine that the page has never touched. */
export function judge({ save, table }) {
  const { error } = engine.load(save);
  if (error) return { expected: `a save that loads, not one that is ${error}` };
  const view = engine.view();
  // The engine does not know a deck's text.
  const faceOf = ({ face }, card) =>
    face !== undefined && view.setup.faces === "deck" ? (table.cards[card]?.[1] ?? "a side") : face;
  const lit = view.over ? view.winners : [view.mover];
  const expected = {
    cards: view.cards.map((card, index) => [
      card.state,
      faceOf(card, index) ?? null,
      card.taker === undefined ? null : `${card.taker + 1}`,
    ]),
    scores: view.scores,
    clock: view.secondsLeft?.toString() ?? null,
    lit: view.scores.length > 1 ? lit : [],
    showsMiss: view.phase === "miss",
    isOver: view.over,
    isRunning: view.wakeIn !== null || table.isRunning,
  };
  return { expected, view };
}
