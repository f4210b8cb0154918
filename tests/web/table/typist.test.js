import assert from "node:assert/strict";
import { test } from "node:test";
import { Typist } from "../../../web/table/view/dressing/typist.js";

/** ⏎ is Enter, ⌫ Backspace, and each dot two seconds. */
function heard(timers, count, keys) {
  const calls = [];
  const typist = new Typist({
    count: () => count,
    typed: (number) => calls.push(number),
    entered: () => calls.push("⏎"),
  });
  const actions = { "⏎": () => typist.enter(), "⌫": typist.erase, ".": () => timers.tick(2000) };
  for (const key of keys) (actions[key] ?? (() => typist.add(key)))();
  return calls;
}

test("typing gives the numbers that were meant, however slowly, with Enter or without", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (const [count, keys, calls] of [
    [16, "17⏎", [17]],
    [16, "25⏎123⏎", [25, 123]],
    [16, "5⏎12⏎", [5, 12]],
    [16, "5.12.", [5, 12]],
    [16, "1.....2⏎", [12]],
    [16, "1.....⏎", [1]],
    [16, "12.⏎⏎", [12, "⏎"]],
    [16, "12...⏎", [12, "⏎"]],
    [16, "07⏎", [7]],
    [16, "13⌫...4⏎", [14]],
    [54, "5...", []],
    [54, "6.", [6]],
  ]) {
    assert.deepEqual(heard(t.mock.timers, count, keys), calls, keys);
  }
});
