import { button, html } from "../screen/dom.js";

/**
 * Figures side by side, each under its name.
 * @param {([name: string, value: string] | false | undefined)[]} entries
 */
export function figures(entries) {
  return html(
    "dl",
    { class: "figures" },
    ...entries.map(
      (entry) => entry && html("div", {}, html("dt", {}, entry[0]), html("dd", {}, entry[1])),
    ),
  );
}

/**
 * @param {string} heading
 * @param {import("../screen/dom.js").Child[]} content
 */
export const section = (heading, ...content) =>
  html("section", {}, html("h3", {}, heading), ...content);

/** @param {import("../screen/dom.js").Child[]} content */
export const note = (...content) => html("p", { class: "note" }, ...content);

/**
 * A wide button with small print.
 * @param {string} title
 * @param {string} details
 * @param {() => void} click
 */
export const entry = (title, details, click) =>
  button({ class: "entry", click }, title, details && html("small", {}, details));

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
