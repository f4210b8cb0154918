// Typing a card's number picks it.

/** How long a first digit waits for a second, where one could follow. */
const SECOND_DIGIT_MS = 1200;

/**
 * @param {object} board
 * @param {() => number} board.count How many cards have numbers.
 * @param {(card: number) => void} board.point The card that the digits so far stand for.
 * @param {(card: number) => void} board.pick
 * @param {(number: number) => void} board.lacks
 * @returns {() => void} Forgets a first digit.
 */
export function listenToDigits({ count, point, pick, lacks }) {
  let digits = "";
  let timer = 0;

  function forget() {
    digits = "";
    clearTimeout(timer);
  }

  function finish() {
    const number = Number(digits);
    forget();
    if (number >= 1 && number <= count()) pick(number - 1);
    else lacks(number);
  }

  addEventListener("keydown", ({ key = "", target, repeat, ctrlKey, altKey, metaKey }) => {
    if (key === "Shift" || repeat) return;
    const digit = key.normalize("NFKC");
    const isElsewhere = /** @type {Element} */ (target).closest?.("dialog, input, textarea");
    const isForBoard = count() > 0 && !(isElsewhere || ctrlKey || altKey || metaKey);
    if (!isForBoard || !/^\d$/.test(digit)) return forget();
    digits += digit;
    const number = Number(digits);
    if (number >= 1 && number <= count()) point(number - 1);
    if (digits.length > 1 || number * 10 > count()) finish();
    else timer = window.setTimeout(finish, SECOND_DIGIT_MS);
  });
  addEventListener("click", forget);
  return forget;
}
