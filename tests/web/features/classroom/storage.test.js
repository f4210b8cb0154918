// Classes in the household's store: what earlier releases kept, failures, two tabs, and the backup.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { openDB } from "idb";
import { keysOf } from "../../../../web/features/classroom/envelope.js";
import { readBook, readClasses } from "../../../../web/features/classroom/gradebook/books.js";
import {
  changeClass,
  giveTo,
  removeEntry,
} from "../../../../web/features/classroom/gradebook/changes.js";
import { takeCode, takeEnvelope } from "../../../../web/features/classroom/gradebook/intake.js";
import { nameOfClass } from "../../../../web/features/classroom/gradebook/phrases.js";
import { resultOf } from "../../../../web/features/classroom/gradebook/register.js";
import { paperOf } from "../../../../web/features/classroom/paper.js";
import { codeOf, envelopeOf } from "../../../../web/features/classroom/pupil/hand-in.js";
import { claimUnpictured, worksNamed } from "../../../../web/features/classroom/pupil/pictures.js";
import { openTask } from "../../../../web/features/classroom/pupil/tasks.js";
import { termsOfCode } from "../../../../web/features/classroom/terms.js";
import {
  contentsToBackUp,
  holdsPupilNames,
  readBackupFile,
  restore,
  writeBackupFile,
} from "../../../../web/household/backup/index.js";
import {
  assignments,
  attemptId,
  attemptSeries,
  classes,
  entries,
  homework,
  labelOf,
} from "../../../../web/household/classes/index.js";
import { unfinishedGames, unfinishedOfSeries } from "../../../../web/household/saved-games.js";
import { allSeries } from "../../../../web/household/series.js";
import { transact } from "../../../../web/household/store/database.js";
import { fromBase32 } from "../../../../web/platform/base32.js";
import { Engine, fixtureLines } from "../../../wasm/module.js";
import {
  allStoredText,
  browser,
  freshBrowser,
  mendStorage,
  PREFIX,
  reopenPage,
} from "../../simulated-browser.js";
import { assignmentOf, attemptAt, classOf, setFor, workOf } from "./support.js";

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));

beforeEach(() => freshBrowser());

async function migrateDatabase(stores) {
  const opened = await openDB("shinkei-suijaku:classroom", 1, {
    upgrade(created) {
      for (const [name, rows] of Object.entries(stores)) {
        const store = created.createObjectStore(name);
        for (const [key, value] of rows) store.put(value, key);
      }
    },
  });
  opened.close();
  await reopenPage();
}

test("the first class database opens, with a renamed and a removed pupil", async () => {
  await migrateDatabase(fixture("class-database-v1"));
  const [{ schoolClass, set }] = await readClasses();
  const { assignment, register, hard } = await readBook(set[0].keys.id);
  assert.deepEqual([nameOfClass(schoolClass), assignment.isInHiragana], ["Miaさんのクラス", true]);
  assert.deepEqual(
    register.lines.map(({ pupil, entries }) => [labelOf(pupil), resultOf(entries)?.first.right]),
    [
      ["1 Mia", 2],
      ["2 Ren", 4],
      ["3 Ken", undefined],
    ],
  );
  assert.deepEqual([hard.map(({ row }) => row), (await entries.all()).length], [[1, 2], 3]);
  assert.doesNotMatch(await allStoredText(), /lesson/);
});

test("old assignments with one list share a class, and lose the columns that were never wanted", async () => {
  const [[, old]] = fixture("class-database-v1").assignments;
  const classList = "番号\t氏名\tパスワード\n1\t青木 一\thunter22\n2\t伊藤 二\tswordfish";
  const rows = [keysOf(), keysOf()].map((keys) => [keys.id, { ...old, keys, classList }]);
  await migrateDatabase({ assignments: rows, entries: [] });
  const found = (await readClasses()).map(({ schoolClass, set }) => [
    set.length,
    ...schoolClass.pupils.map(labelOf),
  ]);
  assert.deepEqual(found, [[2, "1 青木 一", "2 伊藤 二"]]);
  assert.doesNotMatch(await allStoredText(), /hunter|swordfish/);
});

test("an old tablet's finished attempt can be handed in, and the next goes on", async () => {
  await freshBrowser(fixture("storage-v1-people"));
  await reopenPage();
  const [work] = homework.all();
  const { terms, deck } = await openTask(work.task);
  const keys = keysOf(fromBase32(termsOfCode(fixtureLines("class-v1.txt")[0]).key));
  await assignments.put(assignmentOf(deck, { keys }));
  await takeCode(codeOf(work));
  const [{ name, marks }] = await entries.all();
  assert.deepEqual([name, marks[0].right], ["さくら", 20]);

  const [engine, known] = [new Engine(), { paper: paperOf({ terms, deck }) }];
  engine.load(unfinishedOfSeries(attemptId(work)).save);
  assert.deepEqual([engine.view().scores, unfinishedGames()], [[2], []]);
  assert.equal(Engine.next(allSeries.get(attemptId(work)), known).deal, 13075);
  const claim = () => claimUnpictured(worksNamed(work.task, "サクラ"));
  assert.deepEqual([claim().pictures.length, claim()], [2, undefined]);
});

test("an old attempt keeps its finished rounds, and work that had been put away stays shut", async () => {
  const old = JSON.parse(fixture("storage-v1-people")[`${PREFIX}homework`]);
  const [, deal, ...moves] = old.works[0].attempts[0];
  Object.assign(old.works[0], { putAway: 1, begun: { deal, moves: moves.slice(0, 2) } });
  await freshBrowser({ [`${PREFIX}homework`]: JSON.stringify(old) });
  await reopenPage();
  const [work] = homework.all();
  const known = { paper: paperOf(await openTask(work.task)) };
  assert.equal(Engine.next(allSeries.get(attemptId(work)), known).deal, deal + 2);
  assert.equal(claimUnpictured([work]), undefined);
});

test("whichever read or write fails, a receipt means stored, and the list is untouched", async () => {
  for (let nth = 1, hasFailed = true; hasFailed; nth++) {
    await freshBrowser();
    const set = await setFor(classOf("1 Mia\n2 Ren"));
    await set.book();
    const envelope = envelopeOf(workOf(set.assignment, "Mia", attemptAt(set.assignment)));
    browser.failsAt = nth;
    const { receipt, outcome } = await takeEnvelope(envelope);
    const book = await set.book().catch(({ cause }) => assert.equal(cause, "storage"));
    hasFailed = browser.failsAt <= 0;
    mendStorage();
    assert.match(outcome, receipt ? /added/ : /unread|unsaved/);
    assert.equal(book?.schoolClass.pupils.length ?? 2, 2);
    await reopenPage();
    if (!receipt) await takeEnvelope(envelope);
    assert.deepEqual(await set.credits(), { "1 Mia": "Mia" }, `${nth}`);
  }
});

test("an answer given on an old screen undoes nothing that another tab has done", async () => {
  const id = classOf("1 Mia\n2 Ren");
  const set = await setFor(id);
  for (const name of ["みあ", "れん"]) await set.handIn(name);
  const stale = await set.book();
  const [kept, removed] = stale.register.doubts.map(({ entry }) => entry);
  const value = { ...stale.schoolClass, name: "6-1" };
  await transact("readwrite", (rows) =>
    rows.put(classes.declaration, id, { value, changed: browser.now + 9 }),
  );
  await removeEntry(removed);
  await giveTo(stale, kept, value.pupils[0].id);
  await giveTo(stale, removed, value.pupils[1].id);
  assert.deepEqual(
    [(await classes.get(id)).name, await set.credits()],
    ["6-1", { "1 Mia": "みあ" }],
  );
});

test("a backup has the classes, keys and marks, says so, and has none of a pupil's own work", async () => {
  const id = classOf("");
  const set = await setFor(id);
  const own = workOf(set.assignment, "Zoe", attemptAt(set.assignment));
  homework.put(own);
  allSeries.put(attemptSeries(own, 1));
  assert.equal(await holdsPupilNames(), false);
  await set.handIn("Mia", [1, 2]);
  await changeClass(id, () => ({ pupils: [{ id: "a", number: "1", name: "Mia", reading: "" }] }));
  assert.equal(await holdsPupilNames(), true);
  const before = await set.book();
  const file = await writeBackupFile(await contentsToBackUp());
  assert.doesNotMatch(await file.text(), new RegExp(`Zoe|${own.keys.id}`));

  await freshBrowser();
  for (const _ of ["once", "twice"])
    await restore((await readBackupFile(file)).contents, new Map());
  assert.deepEqual(await set.book(), before);
  assert.equal((await takeEnvelope(envelopeOf(own))).outcome, "added");
});

test("a backup gives its class to an assignment that came by the teacher's link", async () => {
  const set = await setFor(classOf("1 Mia\n2 Ren"), { name: "Week 1" });
  await set.handIn("1");
  const file = await writeBackupFile(await contentsToBackUp());
  await freshBrowser();
  browser.now += 1000;
  await assignments.put({ ...set.assignment, classId: "", name: "" });
  await set.handIn("2");
  await restore((await readBackupFile(file)).contents, new Map());
  assert.deepEqual(
    [(await set.book()).assignment.name, await set.credits()],
    ["Week 1", { "1 Mia": "1", "2 Ren": "2" }],
  );
});
