import { button, node } from "../dom.js";

/**
 * @param {string} heading
 * @param {import("../dom.js").Child[]} content
 */
export const section = (heading, ...content) =>
  node("section", {}, node("h3", {}, heading), ...content);

/** @param {import("../dom.js").Child[]} content */
export const note = (...content) => node("p", { class: "note" }, ...content);

/**
 * A wide button with small print.
 * @param {string} title
 * @param {string} details
 * @param {() => void} click
 */
export const entry = (title, details, click) =>
  button({ class: "entry", click }, title, details && node("small", {}, details));

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} change
 */
export function switchButton(label, isOn, change) {
  const control = button({ role: "switch", "aria-checked": `${isOn}` }, label);
  control.addEventListener("click", () => {
    isOn = !isOn;
    control.ariaChecked = `${isOn}`;
    change(isOn);
  });
  return control;
}

/** Safari's Enter that ends a composition has this, and no `isComposing`. */
const COMPOSING_KEY = 229;

/**
 * In place of a <form>, which a sandboxed frame may not submit.
 * @param {HTMLElement} field
 * @param {() => void} submit
 */
export function onEnter(field, submit) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING_KEY) return;
    event.preventDefault(); // Or the same key would press whatever gets the focus next.
    submit();
  });
}
