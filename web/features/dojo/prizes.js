// The card backs and cloths that belts bring. They are the device's, whoever won them.
import { belts, dojoPathOf } from "../../household/belts.js";
import { BACKS, CLOTHS } from "../../table/index.js";
import { openScreen, redrawScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { levelName } from "../../words/phrases.js";
import { lookChooser } from "../looks/index.js";

/** @import { Prize } from "../../engine/dojo.js" */

/** @param {Prize} prize */
export const lookOf = ({ kind, number }) => (kind === "back" ? BACKS : CLOTHS)[number];

/** The steps whose prizes nobody has won yet. */
function stepsToWin() {
  const paths = [undefined, ...belts.all()].map((place) => dojoPathOf(place?.person).steps);
  return paths[0].filter((_, step) => paths.every((steps) => steps[step].state !== "beaten"));
}

/** @param {Prize["kind"]} kind */
function chooser(kind) {
  const toWin = stepsToWin();
  return lookChooser(kind, redrawScreen, (name) => {
    const step = toWin.find(({ prize }) => prize?.kind === kind && lookOf(prize) === name);
    return step && words.dojo.belt(levelName(step.level));
  });
}

export const openPrizes = () =>
  openScreen({
    kind: "dojo-prizes",
    title: () => words.dojo.prizes,
    content: () => [chooser("back"), chooser("cloth")],
  });
