import { chosenLook } from "../platform/preferences.js";
import { plainFaces } from "./view/plain-faces.js";

/** @import { Faces, Kit } from "./table.js" */

/** The looks of playing cards. The page's second part adds the classic one. @type {Record<string, Faces>} */
export const looks = { plain: plainFaces };

/** @param {import("../engine/engine.js").Setup} setup */
export const drawnFacesOf = ({ faces }) =>
  (faces === "cards" && looks[chosenLook.get()]) || plainFaces;

/**
 * The kit of a game that the page's first part can play by itself. full-kit.js has the others.
 * @param {import("../engine/engine.js").Setup} setup
 * @param {string | null} [race]
 * @returns {Kit | null}
 */
export function plainKitFor(setup, race) {
  const isDrawn = setup.faces === "cards" || setup.faces === "letters";
  return isDrawn && !setup.hasComputer && !race ? { faces: drawnFacesOf(setup) } : null;
}
