// Draws a template without bringing lit-html into the page's first part. Whoever made the template
// has loaded ui/screens.js, which provides the renderer; until then there is only text.

/** @typedef {(content: unknown, element: HTMLElement) => unknown} Renderer */

/** @type {Renderer} */
export let drawContent = (text, element) => element.replaceChildren(...(text ? [`${text}`] : []));

/** @param {Renderer} renderer */
export function provideRenderer(renderer) {
  drawContent = renderer;
}
