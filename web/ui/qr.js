import "./qr.css";
import { generate } from "lean-qr";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { words } from "../words/language.js";
import { button } from "./controls.js";
import { node } from "./dom.js";
import { openScreen } from "./screens.js";

/** @import { Bitmap2D } from "lean-qr" */

/** Beyond this a code is too fine for a phone to read from across a room. */
const LARGEST_VERSION = 30;

/** A screen is drawn far more often than its link changes. @type {{ link?: string, code: Bitmap2D | null }} */
let last = { code: null };

/** Null if the link does not fit. @param {string} link */
export function qrCodeOf(link) {
  if (last.link === link) return last.code;
  try {
    last = { link, code: generate(link, { maxVersion: LARGEST_VERSION }) };
  } catch {
    last = { link, code: null };
  }
  return last.code;
}

/**
 * Null if the link does not fit.
 * @param {string} link
 * @param {string} label
 */
export function qrView(link, label) {
  const code = qrCodeOf(link);
  const draw = () => {
    const canvas = node("canvas", { class: "qr", role: "img", "aria-label": label });
    code?.toCanvas(canvas, { off: [255, 255, 255, 255] });
    return canvas;
  };
  return code && html`${guard([link, label], draw)}`;
}

/**
 * The same, with a button that fills the screen with it.
 * @param {string} link
 * @param {string} label
 */
export function qrFigure(link, label) {
  const code = qrView(link, label);
  const project = () =>
    openScreen({ kind: "projected", title: () => label, content: () => qrView(link, label) });
  return code && html`<div class="qr-figure">${code}${button(words.common.enlarge, project)}</div>`;
}
