import assert from "node:assert/strict";
import { test } from "node:test";
import { dropEvery, simulatedClass } from "../../../../scripts/bench/classroom/pupils.js";
import { DIST } from "../../../../scripts/lib/builds.js";
import { serve } from "../../../../scripts/lib/server.js";
import { openReceipt } from "../../../../web/features/classroom/envelope.js";
import { openTeacherPost } from "../../../../web/features/classroom/post.js";
import { csvOf } from "../../../../web/features/classroom/teacher/csv.js";
import { Gradebook } from "../../../../web/features/classroom/teacher/gradebook.js";
import {
  hardWords,
  isNameTaken,
  linesOf,
  readClassList,
} from "../../../../web/features/classroom/teacher/summary.js";
import { Engine } from "../../../wasm/module.js";

const { teacher, paper, attempt, pupil } = simulatedClass(Engine);
const [CLEAN, SLIPPED] = [attempt(1), attempt(1, [[1, 2]])];

function bookWith(...envelopes) {
  const book = new Gradebook(teacher, paper.mark);
  const outcomes = envelopes.map((envelope) => book.take(envelope).outcome);
  return {
    book,
    outcomes,
    marks: book.entries.map(({ attempts }) => attempts.map(({ right }) => right)),
  };
}

test("handing in twice counts once, a first attempt stays, and two of one name stay apart", () => {
  const [one, other] = [pupil("はると"), pupil("はると")];
  const { outcomes, marks } = bookWith(
    one.envelope(attempt(2)),
    one.envelope(SLIPPED, attempt(2)),
    one.envelope(CLEAN),
    other.envelope(CLEAN),
  );
  assert.deepEqual(outcomes, ["added", "added", "known", "added"]);
  assert.deepEqual(marks, [[18, 20], [20]]);
});

test("moves that do not play the assignment out are refused", () => {
  const [number, deal, ...moves] = CLEAN;
  const forged = [
    [number, deal + 1, ...moves],
    [number, deal, ...moves.slice(1)],
    [number, 2 ** 40, ...moves],
  ];
  const { outcomes, marks } = bookWith(...forged.map((one) => pupil("x").envelope(one)));
  assert.deepEqual([outcomes, marks], [["illegal", "illegal", "illegal"], []]);
});

test("only the teacher reads a hand-in, and only its pupil the receipt", () => {
  const [sender, classmate] = [pupil("Sakura"), pupil("Ren")];
  const envelope = sender.envelope(CLEAN);
  for (const text of ["Sakura", CLEAN[2]]) assert.ok(!Buffer.from(envelope).includes(text));
  assert.equal(
    new Gradebook({ ...teacher, secret: classmate.keys.secret }, paper.mark).take(envelope).outcome,
    "cut",
  );
  const { bytes } = bookWith().book.take(envelope).receipt;
  assert.deepEqual(openReceipt(sender.keys, teacher.id, bytes), { received: 1 });
  assert.equal(openReceipt(classmate.keys, teacher.id, bytes), undefined);
  assert.equal(openReceipt(sender.keys, teacher.id, envelope.subarray(37)), undefined);
});

test("a 21st attempt and a 201st pupil are refused, and the pupil is told", () => {
  const { book, outcomes } = bookWith(
    pupil("a").envelope(attempt(20)),
    pupil("b").envelope(attempt(21)),
  );
  assert.deepEqual(outcomes, ["added", "too-many"]);
  for (let count = 1; count < 199; count++) book.put({ pupil: `${count}`, name: "", attempts: [] });
  assert.equal(book.take(pupil("200th").envelope(CLEAN)).outcome, "added");
  const late = pupil("201st");
  const { bytes } = book.take(late.envelope(CLEAN)).receipt;
  assert.deepEqual(openReceipt(late.keys, teacher.id, bytes), { refused: "full" });
});

test("a new name lasts, and a removed entry comes back only with a new attempt", () => {
  const sender = pupil("ninja");
  const { book } = bookWith(sender.envelope(CLEAN));
  book.put({ ...book.entries[0], name: "Ren" });
  assert.equal(book.take(sender.envelope(attempt(2))).changed.name, "Ren");
  assert.deepEqual(book.remove(book.entries[0]).attempts, []);
  assert.equal(book.take(sender.envelope(CLEAN, attempt(2))).outcome, "removed");
  assert.equal(book.take(sender.envelope(CLEAN, attempt(3))).outcome, "added");
});

test("hard words go by first attempts", () => {
  const { book } = bookWith(
    pupil("a").envelope(
      attempt(1, [
        [1, 2],
        [1, 3],
      ]),
    ),
    pupil("b").envelope(attempt(1, [[1, 3]]), attempt(2)),
  );
  assert.deepEqual(hardWords(book.entries), [
    { row: 1, share: 1, mistakenFor: [3, 2] },
    { row: 3, share: 1, mistakenFor: [1] },
    { row: 2, share: 0.5, mistakenFor: [1] },
  ]);
});

test("a pupil is found on the class list by number or by name, however it is typed", () => {
  const list = readClassList("1\t山田　花子\r\n2\tサトウ レン\n\n3\tLee\n4\tLee\n5\tMia\n");
  const entries = ["山田花子", "さとうれん", "４番", "lee", "Lee", "5 Ken"].map((name) => ({
    name,
    attempts: [],
  }));
  assert.deepEqual(
    linesOf(list, entries).map(({ entry }) => entry?.name),
    ["山田花子", "さとうれん", "lee", "４番", undefined, "5 Ken", "Lee"],
  );
});

test("a rename to a name that is taken is noticed, and takes nobody's line", () => {
  const list = ["1 Mia", "2 Ren"];
  const ren = { name: "2", attempts: [], at: 0 };
  const renamed = (name) => ({ name, attempts: [{}], at: 1, renamedAt: 5 });
  const taken = ["ren", "２", "Mia", "Zoe"].map((name) => isNameTaken(list, [ren], renamed(name)));
  assert.deepEqual(taken, [true, true, false, false]);
  assert.equal(linesOf(list, [renamed("Ren"), ren])[1].entry, ren);
});

test("the CSV is marked as UTF-8, and a formula stays text", () => {
  const { book } = bookWith(pupil("=1+1").envelope(SLIPPED));
  const table = {
    lines: linesOf(["＝A1"], book.entries),
    hard: hardWords(book.entries),
    count: 20,
  };
  const csv = csvOf(
    {
      ...table,
      rows: [
        ["犬", "dog"],
        ["-ing", "a,b"],
      ],
    },
    { pupils: ["名前"], words: ["単語"] },
  );
  assert.match(csv, /^\ufeff名前\r\n"'＝A1",0\r\n"'=1\+1",1,20,18,18,\d+,/);
  assert.match(csv, /\r\n"'-ing \/ a,b",100,犬 \/ dog$/);
});

test("over connections that drop, a teacher who comes late gets everybody once", async (t) => {
  const server = await serve(DIST);
  t.after(server.close);
  const counts = dropEvery(11);
  const set = simulatedClass(Engine, server.relayUrl);
  const receipts = Array.from({ length: 6 }, (_, number) => set.pupil(`${number}`).post(CLEAN));
  const book = new Gradebook(set.teacher, paper.mark);
  while (counts.sent < 15) await new Promise((resolve) => setTimeout(resolve, 10));
  const post = openTeacherPost(server.relayUrl, set.teacher.id, {
    take: async (bytes) => book.take(bytes),
    changed() {},
  });
  t.after(post.close);
  assert.deepEqual(await Promise.all(receipts), Array(6).fill({ received: 1 }));
  assert.deepEqual(book.entries.map(({ name }) => name).sort(), [..."012345"]);
  assert.ok(counts.dropped > 0);
});
