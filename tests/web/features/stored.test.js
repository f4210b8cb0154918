// What several features keep in localStorage of the people at a device, as its first version has it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { currentChild, stickersOf } from "../../../web/features/child/children.js";
import { keysOf } from "../../../web/features/classroom/envelope.js";
import { paperOf } from "../../../web/features/classroom/marking.js";
import { atDesk, envelopeOf, workOf } from "../../../web/features/classroom/pupil/homework.js";
import { Gradebook } from "../../../web/features/classroom/teacher/gradebook.js";
import { termsOfCode } from "../../../web/features/classroom/terms.js";
import { ageOf, nameOf, YOU } from "../../../web/features/people/index.js";
import { loadBuiltIn } from "../../../web/household/decks/built-in/index.js";
import { sidesOf } from "../../../web/household/decks/deck.js";
import { fromBase32 } from "../../../web/platform/base32.js";
import { Engine, fixtureLines } from "../../wasm/module.js";
import { freshBrowser } from "../simulated-browser.js";

beforeEach(async () => {
  await freshBrowser();
  const stored = readFileSync("tests/fixtures/storage-v1-people.json", "utf8");
  Object.assign(localStorage, JSON.parse(stored));
});

test("a person keeps their name and age, and a child their stickers", () => {
  assert.deepEqual([nameOf(YOU), ageOf(YOU)], ["はな", "adult"]);
  assert.deepEqual(stickersOf(currentChild()), ["🐌"]);
});

test("a pupil's finished attempt can be handed in, and the next goes on", async () => {
  const work = workOf(atDesk.get());
  const [own] = fixtureLines("class-v1.txt");
  const { mark } = paperOf(Engine, work.terms, sidesOf(await loadBuiltIn("kana")));
  const book = new Gradebook(keysOf(fromBase32(termsOfCode(own).key)), mark);
  const { name, attempts } = book.take(envelopeOf(work)).changed;
  assert.deepEqual([name, attempts[0].right], ["さくら", 20]);

  const engine = new Engine();
  engine.load(work.begun.save);
  assert.deepEqual(engine.view().scores, [2]);
});
