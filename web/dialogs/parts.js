import { html } from "../screen/dom.js";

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
