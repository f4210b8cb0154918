import { html } from "../screen/dom.js";

/** @import { Child } from "../screen/dom.js" */

/**
 * @param {string[]} headings
 * @param {string[][]} rows Each begins with its own heading.
 * @param {boolean} [areSeats]
 */
export function table(headings, rows, areSeats) {
  const columns = headings.map((text) => (text ? html("th", { scope: "col" }, text) : html("td")));
  const head = html("tr", {}, ...columns);
  const body = rows.map(([heading, ...cells], index) =>
    html(
      "tr",
      {},
      html("th", { scope: "row", "data-seat": areSeats && index + 1 }, heading),
      ...cells.map((cell) => html("td", {}, cell)),
    ),
  );
  return html("table", { class: "counts" }, html("thead", {}, head), html("tbody", {}, ...body));
}

/**
 * Folded away, and not built until it is opened, since it may be long.
 * @param {string} summary
 * @param {() => Child} content
 */
export function folded(summary, content) {
  const details = html("details", {}, html("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(content() || ""), { once: true });
  return details;
}
