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
