/** After this pause a number is whole, if no card's number goes on from it. */
const PAUSE_MS = 1200;
/** An Enter this soon after such a pause was still meant for the number. */
const LATE_ENTER_MS = 3000;
const MOST_DIGITS = 4;

/** Makes numbers out of keys. It waits rather than guess. */
export class Typist {
  digits = "";
  #listener;
  #timer = 0;
  #expectsEnter = false;

  /**
   * @param {object} listener
   * @param {() => number} listener.count Of the cards.
   * @param {(number: number) => void} listener.typed It may be no card's.
   * @param {() => void} listener.entered An Enter that belongs to no number.
   */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {string} digit */
  add(digit) {
    this.#set((this.digits + digit).slice(0, MOST_DIGITS));
    const number = Number(this.digits);
    if (number * 10 <= this.#listener.count()) return;
    this.#after(PAUSE_MS, () => {
      this.#finish();
      this.#expectsEnter = true;
      this.#after(LATE_ENTER_MS, () => this.forget());
    });
  }

  /** What is left waits for Enter, since the person is thinking again. */
  erase = () => this.#set(this.digits.slice(0, -1));

  forget = () => this.#set("");

  enter() {
    if (this.digits) this.#finish();
    else if (this.#expectsEnter) this.forget();
    else this.#listener.entered();
  }

  #finish() {
    const number = Number(this.digits);
    this.forget();
    this.#listener.typed(number);
  }

  /** @param {string} digits */
  #set(digits) {
    this.digits = digits;
    this.#expectsEnter = false;
    clearTimeout(this.#timer);
  }

  /**
   * @param {number} ms
   * @param {() => void} work
   */
  #after(ms, work) {
    this.#timer = /** @type {Window["setTimeout"]} */ (setTimeout)(work, ms);
  }
}
