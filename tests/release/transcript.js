/** JSON, in Brotli: a list of `{ name, calls }`, where a call is `[method, arguments, answer]`. */
export const TRANSCRIPT = new URL("../fixtures/release/engine.json.br", import.meta.url);

/** Lets the solver finish before each call, since how its work is sliced is free to change. */
export function call(Engine, engine, method, args) {
  if (method === "check") return Engine.check(...args);
  for (;;) {
    while (engine.think() !== null);
    const answer = engine[method](...args);
    if (answer.error !== "thinking") return answer;
  }
}
