import { node } from "./dom.js";

/**
 * Figures side by side, each under its name.
 * @param {([name: string, value: string] | false | undefined)[]} entries
 */
export function figures(entries) {
  return node(
    "dl",
    { class: "figures" },
    ...entries.map(
      (entry) => entry && node("div", {}, node("dt", {}, entry[0]), node("dd", {}, entry[1])),
    ),
  );
}
