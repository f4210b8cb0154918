// What a game of the dojo earned, for the result screen.
import { dojoPathOf } from "../../household/belts.js";
import { button } from "../../ui/controls.js";
import { belt } from "../../ui/portraits/belt.js";
import { words } from "../../words/language.js";
import { levelName } from "../../words/phrases.js";
import { lookName, lookSample } from "../looks/index.js";
import { challengerIn } from "./games.js";
import { openPath } from "./path.js";
import { lookOf, openPrizes } from "./prizes.js";

/** @import { DojoStep, Prize, Settled } from "../../engine/dojo.js" */
/** @import { EndingPart, Table } from "../../table/index.js" */

/** @param {Prize} prize */
const prizeEarned = (prize) => ({
  picture: lookSample(prize.kind, lookOf(prize)),
  title: lookName(prize.kind, lookOf(prize)),
  detail: words.looks[prize.kind].title,
});

/** Where the game has left the person, if that needs saying. @type {(settled: Settled, steps: DojoStep[]) => string | false} */
function standing({ bout, place }, steps) {
  const { winsFor, skips, allBeaten } = words.dojo;
  const next = steps[place.next];
  if (bout === "friendly") return false;
  if (next.state === "beaten") return allBeaten;
  if (bout === "belt") return steps[place.next - 1].state === "ahead" && skips;
  return winsFor(levelName(next.level), place.winsNeeded - place.wins);
}

/** @param {Table} table @returns {EndingPart | undefined} */
export function endingOf(table) {
  const { view, series } = table.game;
  const settled = /** @type {Settled | undefined} */ (
    /** @type {unknown} */ (series?.games.find(({ id }) => id === table.kept.id))
  );
  if (!series || !settled) return undefined;
  const { dojo } = words;
  const { place, steps } = dojoPathOf(challengerIn(series));
  const level = /** @type {DojoStep["level"]} */ (view.setup.players[1]);
  const next = steps[place.next].level;
  const won = { picture: belt(level), title: dojo.belt(levelName(level)) };
  const label = next === level ? words.result.again : dojo.challenge(words.cast[next]);
  return {
    earned: settled.bout === "belt" ? [won, ...settled.prizes.map(prizeEarned)] : [],
    remarks: [standing(settled, steps) || []].flat(),
    ...(series.asked.step === undefined && {
      main: { label, take: table.again, hook: "dojo-play" },
    }),
    actions: [
      settled.prizes.length > 0 ? button(dojo.tryPrizes, () => openPrizes()) : [],
      button(dojo.title, () => openPath(table)),
    ],
  };
}
