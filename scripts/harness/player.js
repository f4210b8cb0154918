/**
 * A player with a good memory who sees only the page. It is sent to the browser as source text, so
 * it refers to nothing outside itself.
 * @returns {() => HTMLElement | undefined} The card to pick next, if two are not already up.
 */
export function createPlayer() {
  /** @type {Map<HTMLElement, string>} */
  const seen = new Map();
  return () => {
    /** @type {HTMLElement[]} */
    const cards = [...document.querySelectorAll(/** @type {"button"} */ ("[data-card]"))];
    for (const card of cards) {
      if (card.dataset.face) seen.set(card, card.dataset.face.replace(/^[SHDC](?=\d)/, ""));
    }
    const [up, down] = ["up", "down"].map((state) =>
      cards.filter((card) => card.dataset.state === state),
    );
    if (up.length > 1) return undefined;
    const partnerOf = (/** @type {HTMLElement} */ card) =>
      down.find((other) => other !== card && seen.has(card) && seen.get(other) === seen.get(card));
    const known = up.length > 0 ? partnerOf(up[0]) : down.find(partnerOf);
    return known ?? down.find((card) => !seen.has(card)) ?? down[0];
  };
}

/** Source text that defines `window.createPlayer`. */
export const PLAYER_SCRIPT = `window.createPlayer = ${createPlayer};`;
