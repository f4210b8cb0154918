// Typing a card's number picks it.
import { words } from "../../words/language.js";
import { announce } from "./announcer.js";

/** How long a first digit waits for a second, where one could follow. */
const SECOND_DIGIT_MS = 1200;

/**
 * @param {() => HTMLElement[]} numbered The cards, if they have numbers.
 * @returns {() => void} Forgets a first digit.
 */
export function listenToDigits(numbered) {
  const count = () => numbered().length;
  let digits = "";
  let timer = 0;

  function forget() {
    digits = "";
    clearTimeout(timer);
  }

  function finish() {
    const number = Number(digits);
    forget();
    const card = numbered()[number - 1];
    if (card) card.click();
    else announce(words.speech.noSuchCard(number));
  }

  addEventListener("keydown", ({ key = "", target, repeat, ctrlKey, altKey, metaKey }) => {
    if (key === "Shift" || repeat) return;
    const digit = key.normalize("NFKC");
    const isElsewhere = /** @type {Element} */ (target).closest?.("dialog, input, textarea");
    const isForBoard = count() > 0 && !(isElsewhere || ctrlKey || altKey || metaKey);
    if (!isForBoard || !/^\d$/.test(digit)) return forget();
    digits += digit;
    const number = Number(digits);
    numbered()[number - 1]?.focus({ focusVisible: true });
    if (digits.length > 1 || number * 10 > count()) finish();
    else timer = window.setTimeout(finish, SECOND_DIGIT_MS);
  });
  addEventListener("click", forget);
  return forget;
}
