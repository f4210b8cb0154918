import { countOf, pickAt } from "./picks.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { Game, Judge } from "./protocol.js" */

/**
 * Plays picks with no waits between them.
 * @param {Engine} engine
 * @param {string} picks
 * @param {number} from How many of them the engine has had.
 * @returns Whether it took them all.
 */
export function playAtOnce(engine, picks, from = 0) {
  for (let index = from; index < countOf(picks); index++) {
    const { seat, card } = pickAt(picks, index);
    engine.fastForward();
    if ("error" in engine.pickFor(seat, card)) return false;
  }
  return true;
}

/**
 * @param {Engine} engine Its own. It stays at the last game judged, so one more pick costs one call.
 * @returns {Judge}
 */
export function refereeWith(engine) {
  /** @type {Game | undefined} */
  let last;
  /** @type {boolean[]} */
  let arePeople = [];
  return (game) => {
    const before = last?.save === game.save && game.picks.startsWith(last.picks) ? last : undefined;
    last = undefined;
    if (!before) {
      const { error } = engine.load(game.save);
      if (error) return error === "newer-version" ? error : "illegal";
      arePeople = engine.view().setup.players.map((player) => player === "human");
    }
    if (arePeople.join() !== game.seats.map((id) => id !== null).join()) return "illegal";
    if (!playAtOnce(engine, game.picks, countOf(before?.picks ?? ""))) return "illegal";
    last = game;
    return "legal";
  };
}
