// The rules of one game, in words.
import { hasRealCards } from "../../table/index.js";
import { words } from "../../words/language.js";
import { handicapSentence } from "../../words/setup-phrases.js";

/** @import { Game } from "../../table/index.js" */
/** @typedef {Pick<Game, "view" | "names" | "faces">} Ruled */

/** What makes a pair. @param {Ruled} game */
export function pairingOf({ view: { setup }, faces }) {
  if (setup.faces === "cards") return setup.match;
  return faces.isWordy ? "words" : "twins";
}

/** A turn's three steps, each a sentence and what follows from it. @param {Ruled} game */
export function turnOf(game) {
  const { players, again, faceup } = game.view.setup;
  const { turn, pairs, afterPair, miss, afterMiss } = words.rules;
  const [isAlone, isOpen] = [players.length === 1, faceup === "yes"];
  const inCompany = again.includes("yes") ? afterPair.again : afterPair.passes;
  const turnedDown = isAlone ? afterMiss.alone : afterMiss.passes;
  return [
    [isOpen ? turn.open : turn.down],
    [pairs[pairingOf(game)], isAlone ? afterPair.alone : inCompany],
    [miss, isOpen ? afterMiss.open : turnedDown],
  ];
}

/** @param {Ruled} game */
export function goalOf({ view: { setup } }) {
  const { most, all, inTime } = words.rules.goal;
  if (setup.players.length > 1) return most;
  return setup.time === "none" ? all : inTime(setup.time);
}

/** All else that holds in it. @param {Ruled} game */
export function notesOn({ view, names }) {
  const { setup } = view;
  const said = words.rules;
  // Where every pair passes the turn, the steps have said so.
  const again = setup.again.includes("yes")
    ? setup.again
    : setup.again.map(() => /** @type {const} */ ("yes"));
  return [
    handicapSentence({ ...setup, again }, names),
    setup.hasJokers && (hasRealCards(view) ? said.joker : said.plainJoker),
    setup.time !== "none" && said.clock,
    view.daily && said.daily,
    setup.peek !== "none" && said.peek(setup.peek),
    setup.pace === "manual" && said.dismiss,
    (setup.numbers === "yes" || view.bigScreen) && said.numbers,
    setup.hasComputer && said.computer,
    setup.players.includes("master") && said.master,
  ].filter(Boolean);
}
