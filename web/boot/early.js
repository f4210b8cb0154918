// The first script. It runs before the board paints, while the rest of the page is on its way. The
// HTML holds the default duel, so this hides it if the address may be asking for another game.
const { classList } = document.documentElement;
if (/(mode|players|faces|cards|time|daily)(\+|%20)*=/i.test(location.search))
  classList.add("other-setup");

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
    classList.remove("other-setup");
    for (const button of pressed.splice(0)) button.click();
  },
};
