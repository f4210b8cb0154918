// The first script. It runs before the board paints, while the rest of the page is on its way. The
// HTML holds the default duel in Japanese, so this hides whatever is about to be replaced.
const { classList } = document.documentElement;
if (/mode|players|faces|cards|time|daily/i.test(location.search)) classList.add("other-setup");
try {
  if (/lang/i.test(location.search) || localStorage.getItem("shinkei-suijaku:lang") === '"en"') {
    classList.add("other-language");
  }
} catch {
  // No storage, so no remembered language.
}

/** @type {HTMLElement[]} */
const pressed = [];
/** @param {Event} event */
function keep(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button) pressed.push(button);
  window.boot.onPress?.();
}
addEventListener("click", keep);

window.boot = {
  pressed,
  handOver() {
    removeEventListener("click", keep);
    classList.remove("other-setup", "other-language");
    for (const button of pressed.splice(0)) button.click();
  },
};
