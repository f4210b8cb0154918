import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { simulatedClass } from "../../../../scripts/bench/classroom/pupils.js";
import { fromCode, toCode } from "../../../../web/features/classroom/code.js";
import { keysOf, sealHandIn } from "../../../../web/features/classroom/envelope.js";
import { Gradebook } from "../../../../web/features/classroom/teacher/gradebook.js";
import { findHandIns } from "../../../../web/features/classroom/teacher/paste.js";
import { linesOf, readClassList } from "../../../../web/features/classroom/teacher/summary.js";
import { codeOfTerms, termsOfCode } from "../../../../web/features/classroom/terms.js";
import { fromBase32 } from "../../../../web/platform/base32.js";
import { Engine, fixtureLines } from "../../../wasm/module.js";

const PAGE = "https://a-school-teacher.github.io/shinkei-suijaku/";
const numRuns = Number(process.env.FUZZ_RUNS ?? 60);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });
const anyText = fc.string({ unit: "binary" });

const { teacher, terms, paper, attempt, pupil } = simulatedClass(Engine);
const CODE = toCode(pupil("さくら").envelope(attempt(1)));
const LINK = `${PAGE}#handin=${CODE}`;

function outcomesOf(text, book = new Gradebook(teacher, paper.mark)) {
  return findHandIns(text).map(({ code }) => {
    const { error, bytes } = fromCode(code);
    return error ?? book.take(bytes).outcome;
  });
}

test("the first version's links still open, and its hand-in gets the same mark", () => {
  const [own, pupils, handIn] = fixtureLines("class-v1.txt");
  const keys = keysOf(fromBase32(termsOfCode(own).key));
  assert.deepEqual(termsOfCode(pupils), { key: keys.id, terms });
  const { name, attempts } = new Gradebook(keys, paper.mark).take(fromCode(handIn).bytes).changed;
  assert.deepEqual(
    [name, attempts[0].right, attempts[0].missed.map(({ row }) => row)],
    ["さくら", 18, [9, 10]],
  );
});

test("a hand-in of 20 words, with two attempts and ten mistakes, is under 600 characters", () => {
  const mistakes = Array.from({ length: 10 }, () => [1, 2]);
  const envelope = pupil("長谷川　さくら").envelope(attempt(1, mistakes), attempt(2));
  assert.ok(`${PAGE}#handin=${toCode(envelope)}`.length < 600);
});

test("a hand-in survives what chat, mail and spreadsheets do to it", () => {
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
    assert.deepEqual(outcomesOf(text), ["added"], text);
  }
});

test("one that is cut or for another assignment is named, and the rest go in", () => {
  const other = toCode(simulatedClass(Engine).pupil("x").envelope(attempt(1)));
  const text = `12:01 Ren ${LINK.slice(0, -9)}\n\n12:02 Mia\n${PAGE}#handin=${other}\n${LINK}\n${LINK}`;
  assert.deepEqual(outcomesOf(text), ["cut", "other-assignment", "added", "known"]);
  const [first, second] = findHandIns(text);
  assert.deepEqual(
    [first.line, first.context, second.line, second.context],
    [1, "12:01 Ren", 4, "12:02 Mia"],
  );
});

test("fuzz: a code comes back from any text, and never from a part of itself", () => {
  holds(fc.uint8Array(), anyText, fc.nat(), (bytes, after, at) => {
    const code = toCode(bytes);
    assert.deepEqual(fromCode(code + after), { bytes });
    assert.equal(fromCode(code.slice(0, at % code.length)).error, "cut");
  });
});

test("fuzz: no text round a hand-in hides it, and no change to its bytes gets in", () => {
  holds(anyText, anyText, (before, after) =>
    outcomesOf(`${before} ${LINK} ${after}`).includes("added"),
  );
  holds(fc.nat(), fc.integer({ min: 1, max: 255 }), (at, change) => {
    const { bytes } = fromCode(CODE);
    bytes[at % bytes.length] ^= change;
    return !outcomesOf(`handin=${toCode(bytes)}`).includes("added");
  });
});

test("fuzz: whatever is sealed to the teacher, only a game that was played gets a mark", () => {
  const keys = keysOf();
  const moves = fc.tuple(fc.nat(25), fc.oneof(fc.nat(), fc.double()), anyText, anyText, anyText);
  holds(
    fc.oneof(
      fc.jsonValue(),
      fc.tuple(
        anyText,
        fc.nat(),
        fc.array(fc.nat(), { maxLength: 4 }),
        fc.oneof(moves, fc.jsonValue()),
      ),
    ),
    (content) => {
      const { changed } = new Gradebook(teacher, paper.mark).take(
        sealHandIn(keys, teacher.id, content),
      );
      return !changed?.attempts.length;
    },
  );
});

test("fuzz: terms are refused or spell themselves again, and a class list loses nobody", () => {
  const field = fc.constantFrom(...Object.keys(terms));
  holds(field, fc.oneof(anyText, fc.integer(), fc.nat(9), fc.webUrl()), (name, value) => {
    const read = termsOfCode(codeOfTerms(teacher.id, { ...terms, [name]: value }));
    if (!read.error) assert.deepEqual(termsOfCode(codeOfTerms(read.key, read.terms)), read);
  });
  holds(fc.array(anyText), fc.array(anyText), (list, names) => {
    const entries = names.map((name) => ({ name, attempts: [] }));
    return (
      linesOf(readClassList(list.join("\n")), entries).filter(({ entry }) => entry).length ===
      names.length
    );
  });
});
