import { html, nothing } from "lit-html";

/**
 * Figures side by side, each under its name.
 * @param {([name: string, value: string] | false | undefined)[]} entries
 */
export const figures = (entries) =>
  html`<dl class="figures">${entries.map((entry) =>
    entry ? html`<div><dt>${entry[0]}</dt><dd>${entry[1]}</dd></div>` : nothing,
  )}</dl>`;
