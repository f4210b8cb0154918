import assert from "node:assert/strict";
import { test } from "node:test";
import { goalOf, notesOn, turnOf } from "../../../../web/features/rules/phrases.js";
import { loadTopics, setLanguage } from "../../../../web/words/language.js";
import { started } from "../../../wasm/module.js";

await loadTopics();
await setLanguage("en");

function rulesOf(query) {
  const game = { view: started(query).view(), names: ["Ann", "Ben"], faces: {} };
  return [...turnOf(game).flat(), goalOf(game), ...notesOn(game)].join(" ");
}

test("the rules page says what holds in the game on the table, and nothing else", () => {
  for (const [query, said, unsaid] of [
    ["", /same number\?.*go again.*most pairs.*J with no number/, /clock|computer|Ann/],
    ["mode=time-attack", /alike.*within 60 seconds.*clock/, /joker|next player/],
    ["cards=12&match=colour&players=human,master", /and colour.*computer.*Master/, /joker/],
    ["cards=14&tries=3,1&peek=5", /Ann.*3.*joker \(★\).*5 seconds/, /Ben/],
    ["faceup=yes&players=human,human&faces=letters", /Pick two.*next player.*wait/, /again|Ann/],
    ["relaxed=2026-12-25", /every pair to finish.*same deal/, /clock/],
  ]) {
    assert.match(rulesOf(query), said);
    assert.doesNotMatch(rulesOf(query), unsaid);
  }
});
