import { node } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */

/**
 * @param {string[]} headings
 * @param {string[][]} rows Each begins with its own heading.
 * @param {boolean} [areSeats]
 */
export function table(headings, rows, areSeats) {
  const columns = headings.map((text) => (text ? node("th", { scope: "col" }, text) : node("td")));
  const head = node("tr", {}, ...columns);
  const body = rows.map(([heading, ...cells], index) =>
    node(
      "tr",
      {},
      node("th", { scope: "row", "data-seat": areSeats && index + 1 }, heading),
      ...cells.map((cell) => node("td", {}, cell)),
    ),
  );
  return node("table", { class: "counts" }, node("thead", {}, head), node("tbody", {}, ...body));
}

/**
 * Folded away, and not built until it is opened, since it may be long.
 * @param {string} summary
 * @param {() => Child} content
 */
export function folded(summary, content) {
  const details = node("details", {}, node("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(content() || ""), { once: true });
  return details;
}
