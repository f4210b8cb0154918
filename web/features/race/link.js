// A finished solo game as a link, and what its opening has to say.
import { linkTo } from "../../table/links.js";
import { showNotice } from "../../ui/notice.js";
import { language, words } from "../../words/language.js";

/**
 * The link to an engine's deal, which is a race if its game can be raced. The query then says so
 * too, so that a link that has lost its fragment can tell.
 * @param {import("../../engine/engine.js").Engine} engine
 * @param {string | null} [deck] A deck's payload.
 */
export function linkToGame(engine, deck) {
  const [{ dealQuery }, race] = [engine.view(), engine.replayCode()];
  if (typeof race !== "string") return { url: linkTo(dealQuery, { deck }), isRace: false };
  return { url: linkTo(`${dealQuery}&lang=${language}&race`, { deck, race }), isRace: true };
}

/** After the deal of a race's link: says so if there is nobody to race. @param {import("../../table/game-table.js").App} app */
export function checkRace({ engine, game }) {
  const { error } = engine.race(game.race ?? "");
  if (!error) return;
  showNotice(() => (words.race.errors[error] ?? words.race.errors.damaged) + words.race.alone);
}
