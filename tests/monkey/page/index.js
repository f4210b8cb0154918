// The monkey inside a page, as `window.monkey`. It knows the page only as a player's browser does:
// its elements, and what it stores. Each part is sent as source text, so it stands alone.
import { fakeClock } from "../../../scripts/harness/fake-clock.js";
import { PLAYER_SCRIPT } from "../../../scripts/harness/player.js";
import { cage } from "./cage.js";
import { eyes } from "./eyes.js";
import { hands } from "./hands.js";
import { pockets } from "./pockets.js";

function body(monkey) {
  monkey.one = (selector) => document.querySelector(selector);
  monkey.all = (selector) => [...document.querySelectorAll(selector)];
  monkey.screen = () => monkey.one("dialog[open] .sheet");

  monkey.takeLog = () => {
    const taken = monkey.log;
    const lists = "faults sightings links screens earned deleted".split(" ");
    monkey.log = Object.fromEntries(lists.map((list) => [list, []]));
    return taken;
  };
  monkey.takeLog();
  monkey.fault = (fault) => monkey.log.faults.push(fault);

  monkey.PREFIX = "shinkei-suijaku:";
  monkey.onStored = (start, listener) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (!key.startsWith(monkey.PREFIX + start)) return setItem.call(this, key, value);
      const before = this.getItem(key);
      setItem.call(this, key, value);
      listener(JSON.parse(value).value, JSON.parse(before)?.value);
    };
  };

  // Nobody watches. The page is still laid out, animated and touched, but not drawn.
  const unseen = new CSSStyleSheet();
  unseen.replaceSync("body, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [unseen];

  // What is due at once, such as dialling the relay, does not wait for the monkey's next turn here.
  setInterval(() => window.passTime(0), 50);

  /** For a screen to load or a message to arrive. Tells whether it did, by the real clock. */
  const realTimeout = setTimeout.bind(window);
  monkey.until = async (isTrue) => {
    const deadline = Date.now() + 30_000;
    for (let waits = 0; !isTrue(); waits++) {
      if (Date.now() > deadline) return false;
      await new Promise((resolve) => realTimeout(resolve, Math.min(waits, 20)));
    }
    return true;
  };
}

/** Back can lead to the blank page that a tab began with, which is left alone. */
export const monkeyScript = (options) => `if (location.protocol === "http:") {
  window.monkey = {};
  for (const part of [${[body, cage, eyes, pockets, hands]}]) part(monkey, ${JSON.stringify(options)});
  (${fakeClock})();
  ${PLAYER_SCRIPT}
}`;
