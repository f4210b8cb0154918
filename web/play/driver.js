/** @import { Engine, GameEvent, Step, View } from "../engine.js" */

/** Feeds the engine with time and with turns to think, and reports every change. */
export class Driver {
  #engine;
  #listener;
  #paused = false;
  #reportedUpTo = 0;
  /** The page's one timeout. Every change replaces it, so a stale one cannot fire. */
  #timer = 0;
  /** Messages, unlike timeouts, are not slowed down when they follow one another. */
  #thoughts = new MessageChannel();
  #thinking = false;

  /**
   * @param {Engine} engine
   * @param {{ changed(view: View, events: GameEvent[]): void, thought(progress: number | null): void }} listener
   */
  constructor(engine, listener) {
    this.#engine = engine;
    this.#listener = listener;
    this.#thoughts.port1.onmessage = () => this.#think();
  }

  /**
   * Brings the game up to the present, and then makes the move, if there is one.
   * @param {() => Step} [move]
   */
  act(move) {
    const steps = [this.#engine.advance(this.#takeElapsed()), move?.()];
    const events = steps.flatMap((step) => (step && "events" in step ? step.events : []));
    const view = this.#engine.view();
    this.#schedule(view);
    this.#listener.changed(view, events);
  }

  /** For a game that has just been dealt or loaded: none of the time so far belongs to it. */
  begin() {
    this.#takeElapsed();
    this.act();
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
      this.#timer = window.setTimeout(() => this.act(), view.wakeIn);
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
    if (progress === null) this.act();
    else this.#thinkSoon();
    this.#listener.thought(progress);
  }
}
