import { readFileSync } from "node:fs";
import createModule from "../../build/wasm/engine.js";

const binary = readFileSync(new URL("../../build/wasm/engine.wasm", import.meta.url));

/** A module of its own, with its own memory. */
export async function loadModule() {
  let memory;
  const { Engine } = await createModule({
    instantiateWasm: (imports, receive) =>
      WebAssembly.instantiate(binary, imports).then(({ instance }) => {
        memory = Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
        receive(instance);
      }),
  });
  return { Engine, memoryBytes: () => memory.buffer.byteLength };
}

export const { Engine } = await loadModule();

export function finishThinking(engine) {
  while (engine.think() !== null);
}

export function started(query, freshDeal = 1) {
  const engine = new Engine();
  const { error } = engine.start(query, freshDeal);
  if (error) throw new Error(`${query}: ${error}`);
  return engine;
}

/** A deal's faces in order, found by turning each card up in a game of its own. */
export function facesOf(query) {
  const engine = started(query);
  return engine.view().cards.map((_, card) => {
    engine.start(query, 1);
    return engine.flip(card).events[0].face;
  });
}

export const fixtureLines = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));

/** Plays people's seats to the end, forgetting nothing and taking `pause` over each pick. */
export function playByMemory(engine, pause = 400) {
  const seen = new Map();
  for (let view = engine.view(); !view.over; view = engine.view()) {
    if (view.awaitsDismissal) engine.dismiss();
    else if (view.phase !== "picking") engine.advance(view.wakeIn);
    else {
      const up = view.cards.find(({ state }) => state === "up");
      const down = view.cards.flatMap(({ state }, card) => (state === "down" ? card : []));
      const partner = down.find((card) => up && seen.get(card) === up.number);
      const card = partner ?? down.find((card) => !seen.has(card)) ?? down[0];
      engine.advance(pause);
      seen.set(card, engine.flip(card).events?.find(({ type }) => type === "flip").number);
    }
  }
}
