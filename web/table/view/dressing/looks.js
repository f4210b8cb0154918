// What a person can choose of the table's look. Backs and cloths go by attributes on the root.
import { chosenBack, chosenCloth, chosenLook } from "../../../platform/preferences.js";
import { isOwnersGame } from "../kinds.js";
import "./backs.css";
import "./cloths.css";

/** @import { View } from "../../../engine/engine.js" */

/** The first of each is the usual one. */
export const BACKS = ["shippo", "seigaiha", "sakura", "yagasuri", "asanoha", "kikko", "star"];
export const CLOTHS = ["felt", "tatami", "indigo", "wood", "scarlet", "gold"];

const KINDS = {
  back: { names: BACKS, chosen: chosenBack },
  cloth: { names: CLOTHS, chosen: chosenCloth },
};

/** @typedef {keyof typeof KINDS} Kind */

/** @type {Partial<Record<Kind, string>>} */
let lent = {};
/** Every pick asks for it. */
let cardLook = chosenLook.get();

/** @param {Kind} kind */
export function currentLook(kind) {
  const { names, chosen } = KINDS[kind];
  return names.find((name) => name === chosen.get()) ?? names[0];
}

export function showLook() {
  const look = { back: currentLook("back"), cloth: currentLook("cloth"), ...lent };
  Object.assign(document.documentElement.dataset, look);
}

/**
 * @param {Kind} kind
 * @param {string} name
 */
export function chooseLook(kind, name) {
  KINDS[kind].chosen.set(name);
  showLook();
}

/** Shows these in place of the chosen ones, until it is called with none. @param {typeof lent} look */
export function lendLook(look = {}) {
  lent = look;
  showLook();
}

/** @param {View} view */
export const hasRealCards = (view) =>
  cardLook === "usual" ? !isOwnersGame(view) : cardLook === "classic";

export const currentCardLook = () => cardLook;

/** @param {typeof cardLook} look */
export function chooseCardLook(look) {
  cardLook = look;
  chosenLook.set(look);
}
