import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import fc from "fast-check";
import { fromCode, toCode } from "../../../../web/features/classroom/code.js";
import { keysOf, sealHandIn } from "../../../../web/features/classroom/envelope.js";
import { takeCode, takeEnvelope } from "../../../../web/features/classroom/gradebook/intake.js";
import { findHandIns } from "../../../../web/features/classroom/gradebook/paste.js";
import { codeOf } from "../../../../web/features/classroom/pupil/hand-in.js";
import { codeOfTerms, termsOfCode } from "../../../../web/features/classroom/terms.js";
import { assignments, entries } from "../../../../web/household/classes/index.js";
import { deckOfLink, loadBuiltIn } from "../../../../web/household/decks/index.js";
import { fromBase32 } from "../../../../web/platform/base32.js";
import { fixtureLines } from "../../../wasm/module.js";
import { freshBrowser } from "../../simulated-browser.js";
import { assignmentOf, attemptAt, workOf } from "./support.js";

const PAGE = "https://a-school-teacher.github.io/shinkei-suijaku/";
const numRuns = Number(process.env.FUZZ_RUNS ?? 60);
const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns });
const anyText = fc.string({ unit: "binary" });

const assignment = assignmentOf(await loadBuiltIn("kana"));
const { keys: teacher, terms } = assignment;
const CODE = codeOf(workOf(assignment, "さくら", attemptAt(assignment)));
const LINK = `${PAGE}#handin=${CODE}`;

beforeEach(async () => {
  await freshBrowser();
  await assignments.put(assignment);
});

const outcomesOf = (text) =>
  Promise.all(findHandIns(text).map(async ({ code }) => (await takeCode(code)).outcome));
const isTaken = async (text) => /added|known/.test(await outcomesOf(text));

test("the first version's links still open, and its hand-in gets the same mark", async () => {
  const [own, pupils, handIn] = fixtureLines("class-v1.txt");
  const keys = keysOf(fromBase32(termsOfCode(own).key));
  assert.deepEqual(termsOfCode(pupils), { key: keys.id, terms });
  assert.equal(codeOfTerms(keys.id, terms), pupils);
  await assignments.put({ ...assignment, keys });
  await takeCode(handIn);
  const [{ name, tries, marks }] = await entries.all();
  assert.deepEqual(
    [name, tries, marks[0].right, marks[0].missed.map(({ row }) => row)],
    ["さくら", 1, 18, [9, 10]],
  );
});

test("a mended assignment's link opens on a device that never saw the first edition", async () => {
  const [own, payload, handIn] = fixtureLines("class-v1-mended.txt");
  const [{ key, terms: linked }, { deck }] = [termsOfCode(own), await deckOfLink(payload)];
  await assignments.put({ ...assignment, keys: keysOf(fromBase32(key)), terms: linked, deck });
  await takeCode(handIn);
  const [{ tries, marks }] = await entries.all();
  assert.deepEqual([linked.edition, tries, marks.map(({ right }) => right)], [1, 3, [2, 4]]);
});

test("a hand-in of 20 words, with two attempts and ten mistakes, is under 600 characters", () => {
  const attempts = [attemptAt(assignment, Array(10).fill([1, 2])), attemptAt(assignment)];
  assert.ok(
    `${PAGE}#handin=${codeOf(workOf(assignment, "長谷川　さくら", ...attempts))}`.length < 600,
  );
});

test("a hand-in survives what chat, mail and spreadsheets do to it", async () => {
  const wide = LINK.replace(/[!-~]/g, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + 0xfee0),
  );
  for (const text of [
    `12:03\tさくら\t${LINK}です。`,
    `"2026/12/25","${LINK}"\r\n`,
    `(${LINK.toLowerCase()})thanks`,
    LINK.replace(/handin=.*/, (code) => code.replace(/.{70}/g, "$&\r\n> ")),
    LINK.replace(/.{100}/g, "$&\u200b"),
    `https://filter.example/?url=${encodeURIComponent(LINK)}&data=1`,
    wide,
  ]) {
    assert.ok(await isTaken(text), text);
  }
});

test("one that is cut or for another teacher is named, and the rest go in", async () => {
  const other = codeOf(workOf({ keys: keysOf() }, "x", attemptAt(assignment)));
  const text = `12:01 Ren ${LINK.slice(0, -9)}\n\n12:02 Mia\n${PAGE}#handin=${other}\n${LINK}\n${LINK}`;
  assert.deepEqual(await outcomesOf(text), ["cut", "not-hers", "added", "known"]);
  const [first, second] = findHandIns(text);
  assert.deepEqual(
    [first.line, first.context, second.line, second.context],
    [1, "12:01 Ren", 4, "12:02 Mia"],
  );
});

test("fuzz: a code comes back from any text, and never from a part of itself", () =>
  holds(fc.uint8Array(), anyText, fc.nat(), async (bytes, after, at) => {
    const code = toCode(bytes);
    assert.deepEqual(fromCode(code + after), { bytes });
    assert.equal(fromCode(code.slice(0, at % code.length)).error, "cut");
  }));

test("fuzz: no text round a hand-in hides it, and no change to its bytes gets in", async () => {
  await holds(anyText, anyText, (before, after) => isTaken(`${before} ${LINK} ${after}`));
  await holds(fc.nat(), fc.integer({ min: 1, max: 255 }), async (at, change) => {
    const { bytes } = fromCode(CODE);
    bytes[at % bytes.length] ^= change;
    return !(await isTaken(`handin=${toCode(bytes)}`));
  });
});

test("fuzz: whatever is sealed to the teacher, only a game that was played gets a mark", () => {
  const keys = keysOf();
  const moves = fc.tuple(fc.nat(25), fc.oneof(fc.nat(), fc.double()), anyText, anyText, anyText);
  const counts = fc.array(fc.nat(), { maxLength: 4 });
  const letter = fc.tuple(anyText, fc.nat(), counts, fc.oneof(moves, fc.jsonValue()));
  return holds(fc.oneof(fc.jsonValue(), letter), async (content) => {
    const { outcome } = await takeEnvelope(sealHandIn(keys, teacher.id, content));
    return outcome !== "unread" && (await entries.all()).length === 0;
  });
});

test("fuzz: terms are refused, or spell themselves again", () => {
  const field = fc.constantFrom(...Object.keys(terms), "edition");
  return holds(
    field,
    fc.oneof(anyText, fc.integer(), fc.nat(9), fc.webUrl()),
    async (name, value) => {
      const read = termsOfCode(codeOfTerms(teacher.id, { ...terms, [name]: value }));
      if (!read.error) assert.deepEqual(termsOfCode(codeOfTerms(read.key, read.terms)), read);
    },
  );
});
