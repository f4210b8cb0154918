// A side as it shows on a card, in a list and on paper.
import "./faces.css";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { isText, pictureName, pictureOf, rubyParts } from "../../../household/decks/index.js";
import { node } from "../../../ui/dom.js";
import { language } from "../../../words/language.js";
import { canDraw } from "./emoji.js";
import { languageOf } from "./sides.js";

/** @import { Side } from "../../../household/decks/index.js" */

/** Japanese and Chinese have no spaces. A longer run is a phrase, which may break between its words. */
const PHRASE = /\S{9,}/g;
/** Not hiragana, which mostly ends the word before it. */
const WORD_START = /^[\p{sc=Han}\p{sc=Katakana}]/u;

/** Cut where a line may break, spaces aside. @param {string} text */
export function phrasesOf(text) {
  const phrases = [...text.matchAll(PHRASE)].filter(([run]) => /[\p{sc=Han}ァ-ヶ]/u.test(run));
  const starts = phrases.flatMap(({ 0: run, index: start }) =>
    [...new Intl.Segmenter("ja", { granularity: "word" }).segment(run)]
      .filter(({ segment, index }) => index > 0 && WORD_START.test(segment))
      .map(({ index }) => start + index),
  );
  return [0, ...starts].map((start, at) => text.slice(start, starts[at]));
}

/** In most plain fonts a capital I is the same stroke as an l, so it gets one with bars. @param {string} text */
const withBarredI = (text) =>
  text
    .split(/(I)/)
    .map((piece) => (piece === "I" ? node("span", { class: "barred" }, piece) : piece));

/** @param {string} text */
const withBreaks = (text) =>
  phrasesOf(text).flatMap((phrase, at) => [at > 0 && node("wbr"), ...withBarredI(phrase)]);

/**
 * @param {Side} side
 * @param {string} [given] The language that the deck gives it, which decides the shapes of kanji.
 */
export function drawSide(side, given = "", alt = "") {
  if (!isText(side)) return node("img", { src: side.photo, alt, draggable: "false" });
  const picture = pictureOf(side);
  if (picture && !canDraw(side)) return node("span", {}, pictureName(picture));
  const parts = rubyParts(side).flatMap(({ base, reading }) =>
    reading ? node("ruby", {}, base, node("rt", {}, ...withBarredI(reading))) : withBreaks(base),
  );
  return node(
    "span",
    { class: "faces-side", lang: languageOf(side, given), dir: "auto" },
    ...parts,
  );
}

/**
 * The same for a template.
 * @param {Side} side
 * @param {string} [given]
 * @param {string} [alt] For a photo.
 */
export const sideView = (side, given, alt) =>
  html`${guard([side, given, alt, language], () => drawSide(side, given, alt))}`;
