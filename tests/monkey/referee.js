import { Engine } from "../wasm/module.js";

const engine = new Engine();

function viewOf(save, isBig) {
  const { error } = engine.load(save);
  if (error) throw new Error(`The page stored a save that is ${error}: ${save}`);
  engine.useBigScreen(isBig);
  return engine.view();
}

/** The table that a save stands for, by an engine that the page has never touched. */
export function judge({ save, table }) {
  const view = viewOf(save, table.isBig);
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
    isBig: table.isBig,
    isRunning: view.wakeIn !== null || table.isRunning,
  };
  return { expected, view };
}
