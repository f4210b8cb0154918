// Hand-ins on their way into a teacher's tables, and the tables on their way out.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { openReceipt } from "../../../../web/features/classroom/envelope.js";
import { readClass, readLatest } from "../../../../web/features/classroom/gradebook/books.js";
import {
  changeAssignment,
  deleteClass,
  removeEntry,
  renameEntry,
} from "../../../../web/features/classroom/gradebook/changes.js";
import { assignmentCsv, termCsv } from "../../../../web/features/classroom/gradebook/csv.js";
import { takeCode, takeEnvelope } from "../../../../web/features/classroom/gradebook/intake.js";
import {
  countText,
  nameOfAssignment,
} from "../../../../web/features/classroom/gradebook/phrases.js";
import {
  handedIn,
  podiumOf,
  resultOf,
} from "../../../../web/features/classroom/gradebook/register.js";
import { setWorkOf, withRowsMended } from "../../../../web/features/classroom/gradebook/setting.js";
import { termOf } from "../../../../web/features/classroom/gradebook/term.js";
import { latestOf, roundsOf } from "../../../../web/features/classroom/paper.js";
import { codeOf, envelopeOf } from "../../../../web/features/classroom/pupil/hand-in.js";
import { assignments, classes, entries } from "../../../../web/household/classes/index.js";
import { loadBuiltIn, makeDeck, payloadOf } from "../../../../web/household/decks/index.js";
import { freshBrowser } from "../../simulated-browser.js";
import { assignmentOf, attemptAt, classOf, deckOf, setFor, workOf } from "./support.js";

beforeEach(() => freshBrowser());

const outcomeOf = async (work) => (await takeEnvelope(envelopeOf(work))).outcome;
const resultsIn = async (set) =>
  (await set.book()).register.lines.map((line) => resultOf(line.entries));

test("handing in twice counts once, and a first attempt stays", async () => {
  const set = await setFor("");
  const [clean, slipped] = [attemptAt(set.assignment), attemptAt(set.assignment, [[1, 2]])];
  const work = workOf(set.assignment, "Mia", slipped);
  const outcomes = [];
  for (const attempts of [[slipped], [slipped, clean], [clean]])
    outcomes.push(await outcomeOf({ ...work, attempts }));
  const [{ first, best, tries }] = await resultsIn(set);
  assert.deepEqual(
    [outcomes, first.right, best.right, tries],
    [["added", "added", "known"], 2, 4, 2],
  );
});

test("a link holds the first attempt and the best, and counts every try", async () => {
  const set = await setFor("");
  const [clean, slipped] = [attemptAt(set.assignment), attemptAt(set.assignment, [[1, 2]])];
  await takeCode(
    codeOf({ ...workOf(set.assignment, "Mia", slipped, clean, slipped, slipped), best: 1 }),
  );
  const [{ best, tries }] = await resultsIn(set);
  assert.deepEqual([(await entries.all())[0].marks.length, best.right, tries], [2, 4, 4]);
});

test("a hand-in goes to whichever of her assignments it is for", async () => {
  const [one, other] = [await setFor(""), await setFor("")];
  await other.handIn("Ren");
  assert.deepEqual([await one.credits(), await other.credits()], [{}, { Ren: "Ren" }]);
  const strangers = assignmentOf(deckOf(4));
  assert.equal(await outcomeOf(workOf(strangers, "Bo", attemptAt(strangers))), "not-hers");
});

test("moves that do not play the assignment out are refused", async () => {
  const { assignment } = await setFor("", { deck: deckOf(12) });
  const { deal, rounds } = attemptAt(assignment);
  for (const forged of [
    { deal: deal + 1, rounds },
    { deal, rounds: rounds.slice(1) },
    { deal: 2 ** 40, rounds },
  ])
    assert.equal(await outcomeOf(workOf(assignment, "x", forged)), "illegal");
  assert.deepEqual(await entries.all(), []);
});

test("only the teacher reads a hand-in, and only its pupil the receipt", async () => {
  const { assignment } = await setFor("");
  const [work, classmate] = ["Sakura", "Ren"].map((name) =>
    workOf(assignment, name, attemptAt(assignment)),
  );
  const envelope = envelopeOf(work);
  assert.ok(!Buffer.from(envelope).includes("Sakura"));
  const { receipt } = await takeEnvelope(envelope);
  assert.deepEqual(openReceipt(work.keys, work.task, receipt), { received: 1 });
  assert.equal(openReceipt(classmate.keys, work.task, receipt), undefined);
  await assignments.put({
    ...assignment,
    keys: { ...assignment.keys, secret: classmate.keys.secret },
  });
  assert.equal((await takeEnvelope(envelope)).outcome, "cut");
});

test("a 21st attempt and a 201st pupil are refused, and the pupil is told", async () => {
  const set = await setFor("");
  const clean = attemptAt(set.assignment);
  assert.equal(await outcomeOf(workOf(set.assignment, "a", ...Array(21).fill(clean))), "too-many");
  await takeEnvelope(envelopeOf(workOf(set.assignment, "b", ...Array(20).fill(clean))));
  const [entry] = await entries.all();
  const full = await setFor("");
  const assignment = full.assignment.keys.id;
  await Promise.all(
    Array.from({ length: 199 }, (_, sender) =>
      entries.put({ ...entry, assignment, sender: `${sender}` }),
    ),
  );
  const [last, late] = ["200th", "201st"].map((name) => workOf(full.assignment, name, clean));
  assert.equal(await outcomeOf(last), "added");
  const { receipt } = await takeEnvelope(envelopeOf(late));
  assert.deepEqual(openReceipt(late.keys, late.task, receipt), { refused: "full" });
});

test("a new name lasts, and a removed entry leaves no name and returns only with a further try", async () => {
  const set = await setFor("");
  const work = await set.handIn("ninja");
  const tried = (count) => ({ ...work, attempts: Array(count).fill(work.attempts[0]) });
  const [stale] = await entries.all();
  await outcomeOf(tried(2));
  await renameEntry(stale, "Ren");
  await outcomeOf(tried(3));
  assert.deepEqual([await set.credits(), (await resultsIn(set))[0].tries], [{ Ren: "Ren" }, 3]);
  await removeEntry(stale);
  assert.doesNotMatch(JSON.stringify(await entries.all()), /Ren|ninja/);
  assert.deepEqual([await outcomeOf(tried(3)), await outcomeOf(tried(4))], ["removed", "added"]);
});

test("a class's list of work gives each a name and a count, and its table each pupil's term", async () => {
  const id = classOf("1 Mia\n2 Ren");
  const [one, two] = [
    await setFor(id, { name: "Week 1", at: 1 }),
    await setFor(id, { name: "Week 2", at: 2 }),
  ];
  await setFor(classOf("1 Zoe", "5-10"));
  await one.handIn("Mia", [1, 2]);
  await one.handIn("2");
  await two.handIn("1");
  const listed = (await readLatest(3)).flatMap(({ schoolClass, latest }) =>
    latest.map(
      ({ assignment, register }) =>
        `${schoolClass.name} ${nameOfAssignment(assignment)} ${countText(schoolClass, register)}`,
    ),
  );
  assert.deepEqual(listed, [
    "5-2 Week 2 2人中1人が提出",
    "5-2 Week 1 2人中2人が提出",
    "5-10 Unit 1 1人中0人が提出",
  ]);

  const { schoolClass, columns } = await readClass(id);
  const file = termCsv(schoolClass.name, termOf(schoolClass, columns));
  assert.deepEqual((await file.text()).split("\r\n").slice(1), ["1,Mia,2,2,4,4", "2,Ren,4,4,,"]);

  await deleteClass(id);
  assert.deepEqual(
    [(await classes.all()).length, (await assignments.all()).length, await entries.all()],
    [1, 1, []],
  );
});

test("a CSV is named for its class and assignment, and Excel leaves its cells as they are", async () => {
  const deck = makeDeck("Unit 3", [
    ["犬", "dog"],
    ["-ing", "a,b"],
  ]);
  const set = await setFor(classOf("1-12 Mia\n02 Ren"), { deck, name: "Unit 3/4" });
  await set.handIn("Mia", [1, 2]);
  await set.handIn("=1+1");
  const { assignment, register } = await set.book();
  const file = assignmentCsv("5年2組", assignment, register);
  assert.equal(file.name, "5年2組 Unit 3-4.csv");
  const text = Buffer.from(await file.arrayBuffer()).toString();
  assert.match(
    text,
    /^\ufeff番号,名前.*\r\n"=""1-12""",Mia,1,2,0,0,.*\r\n"=""02""",Ren,0,2,,,,\r\n/,
  );
  assert.match(text, /\r\n,'=1\+1,1,2,2,2,.*\r\n"'-ing \/ a,b",50,犬 \/ dog$/s);
});

test("the projector counts each pupil once, and names the first three but never the last", async () => {
  const set = await setFor(classOf("1 Ann\n2 Bo\n3 Cy\n4 Di\n5 Ed"));
  const shown = async () => {
    const { register } = await set.book();
    return [handedIn(register).length, ...podiumOf(register).map(({ name }) => name)];
  };
  await set.handIn("1", [1, 2], [3, 4]);
  await set.handIn("2");
  await set.handIn("Bo");
  await set.handIn("Bobby");
  assert.deepEqual(await shown(), [2, "Bo"]);
  await set.handIn("3", [1, 2]);
  await set.handIn("4", [1, 2], [1, 3]);
  assert.deepEqual(await shown(), [4, "Bo", "Cy", "Di"]);
});

test("a link carries only the rows that are set, and a built-in deck none", async () => {
  const asked = { name: "Part", from: 11, to: 20, isFaceUp: true, relay: "" };
  const whole = deckOf(300);
  const { deck, terms } = setWorkOf(whole, asked);
  assert.deepEqual([deck.rows, terms.first, terms.count], [whole.rows.slice(10, 20), 1, 10]);
  assert.notEqual(deck.lineage, whole.lineage);
  assert.ok((await payloadOf(deck)).length < (await payloadOf(whole)).length / 5);
  assert.equal(setWorkOf(await loadBuiltIn("kana"), asked).terms.first, 11);
  for (const [from, to] of [
    [0, 5],
    [5, 5],
    [1, 201],
    [299, 301],
    [Number.NaN, 5],
  ])
    assert.equal(setWorkOf(whole, { ...asked, from, to }), undefined);
});

test("words that mean the same are never in one round, as set or once mended", () => {
  const { rows } = deckOf(6);
  const asked = { name: "Sizes", from: 1, to: 6, isFaceUp: true, relay: "" };
  const setOf = (...first) => setWorkOf(makeDeck("Sizes", [...first, ...rows.slice(2)]), asked);
  const areTogether = (set) =>
    roundsOf(set).some((round) => round.includes(1) && round.includes(2));
  const [big, large] = [
    ["big", "大きい"],
    ["large", "大きい、広い"],
  ];
  assert.equal(areTogether(setOf(big, large)), false);
  const unlike = setOf(big, ["small", "小さい"]);
  assert.deepEqual([areTogether(unlike), unlike.terms.edition], [true, undefined]);
  assert.equal(areTogether(withRowsMended(unlike, new Map([[1, large]]))), false);
});

for (const [what, row] of [
  ["a typo", ["word one", "語 1"]],
  ["a word that becomes another's", ["word 1", "語 2"]],
]) {
  test(`after mending ${what}, both links lead to one table, and what was handed in stays`, async () => {
    const set = await setFor("");
    const before = set.assignment;
    await set.handIn("Ann", [3, 4]);
    const after = withRowsMended(before, new Map([[0, row]]));
    await changeAssignment(before.keys.id, () => after);
    await set.handIn("Bo");
    const linked = { terms: after.terms, deck: after.deck };
    assert.equal(await outcomeOf(workOf(before, "Cy", attemptAt(linked))), "added");
    assert.deepEqual(
      (await resultsIn(set)).map(({ first }) => first.right),
      [2, 4, 4],
    );
    assert.deepEqual(latestOf(after, before).deck.rows[0], row);
    assert.deepEqual(latestOf(before, linked).deck.rows[0], row);
  });
}
