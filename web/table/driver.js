/** @import { Engine, GameEvent, Step, View } from "../engine/engine.js" */

/** Feeds the engine with time and with turns to think, and reports every change. */
export class Driver {
  #engine;
  #changed;
  #thought;
  #paused = false;
  #reportedUpTo = 0;
  /** The page's one timeout. Every change replaces it, so a stale one cannot fire. */
  #timer = 0;
  /** Messages, unlike timeouts, are not slowed down when they follow one another. */
  #thoughts = new MessageChannel();
  #thinking = false;

  /**
   * @param {Engine} engine
   * @param {object} listener
   * @param {(view: View, events: GameEvent[]) => void} listener.changed
   * @param {(progress: number | null) => void} listener.thought Null once the solver is done.
   */
  constructor(engine, { changed, thought }) {
    this.#engine = engine;
    this.#changed = changed;
    this.#thought = thought;
    this.#thoughts.port1.onmessage = () => this.#think();
  }

  /**
   * Brings the game up to the present, and then makes the move.
   * @param {() => Step} move
   * @returns Why the engine refused it, if it did.
   */
  act(move) {
    const [waited, moved] = [this.#engine.advance(this.#takeElapsed()), move()];
    const events = [waited, moved].flatMap((step) => ("events" in step ? step.events : []));
    const view = this.#engine.view();
    this.#schedule(view);
    this.#changed(view, events);
    return "error" in moved ? moved.error : undefined;
  }

  catchUp() {
    this.act(() => ({ events: [] }));
  }

  /** Goes on from now, dropping the time since the last report. */
  begin() {
    this.#takeElapsed();
    this.catchUp();
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (paused === this.#paused) return;
    const elapsed = this.#takeElapsed();
    this.#paused = paused;
    this.act(() => this.#engine.advance(elapsed));
  }

  #takeElapsed() {
    const before = this.#reportedUpTo;
    this.#reportedUpTo = Math.floor(performance.now());
    return this.#paused ? 0 : this.#reportedUpTo - before;
  }

  /** @param {View} view */
  #schedule(view) {
    clearTimeout(this.#timer);
    if (view.wakeIn !== null && !this.#paused) {
      this.#timer = window.setTimeout(() => this.catchUp(), view.wakeIn);
    }
    if (view.thinking !== null && !this.#thinking) this.#thinkSoon();
  }

  #thinkSoon() {
    this.#thinking = true;
    this.#thoughts.port2.postMessage(null);
  }

  #think() {
    this.#thinking = false;
    const progress = this.#engine.think();
    // Time spent waiting for the solver would rush the Master through its turn unseen.
    if (progress === null) this.begin();
    else this.#thinkSoon();
    this.#thought(progress);
  }
}
