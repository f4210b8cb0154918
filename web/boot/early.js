// Runs before the board paints, while the rest of the page is on its way. The HTML holds the plain
// duel in Japanese, so this hides it from anyone who may be about to get something else.

import { readAddress } from "../platform/address.js";
import { chosenLanguage } from "../platform/preferences.js";

const address = readAddress(location);
const language = address.languages[0] ?? chosenLanguage.get();
const root = document.documentElement;
const asksForGame = address.names.some((name) => OPTION_NAMES.includes(name));
if (asksForGame || location.hash || language !== "ja") root.classList.add("waiting");
if (language !== "ja") document.title = "";

/** Each once, as a second tap on what has not answered yet means the same. @type {Map<HTMLElement, string | null>} */
const pressed = new Map();
/** @param {Event} event */
function keep(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button) pressed.set(button, button.textContent);
}
addEventListener("click", keep);

// The later scripts add the rest.
window.boot = /** @type {Window["boot"]} */ ({
  address,
  handOver() {
    removeEventListener("click", keep);
    root.classList.remove("waiting");
    window.guard.dismiss();
    // One that has come to offer something else would not do what it showed.
    for (const [button, text] of pressed) if (button.textContent === text) button.click();
  },
});
