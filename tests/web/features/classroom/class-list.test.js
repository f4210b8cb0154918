// Class lists as schools keep them, and whose line a hand-in takes.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import fc from "fast-check";
import {
  giveTo,
  giveToNewPupil,
  reviseList,
} from "../../../../web/features/classroom/gradebook/changes.js";
import { assignmentCsv } from "../../../../web/features/classroom/gradebook/csv.js";
import { isBorneOut } from "../../../../web/features/classroom/gradebook/matching.js";
import { countText } from "../../../../web/features/classroom/gradebook/phrases.js";
import { resultOf } from "../../../../web/features/classroom/gradebook/register.js";
import {
  classes,
  labelOf,
  readRoster,
  textOfRoster,
} from "../../../../web/household/classes/index.js";
import { freshBrowser } from "../../simulated-browser.js";
import { classOf, rosterOf, setFor } from "./support.js";

beforeEach(() => freshBrowser());

const READINGS = "1\t山田 太郎\tやまだ たろう\n2\t鈴木 花\tすずき はな";
const YEARS = "年\t組\t番\t氏名\n5\t2\t13\t小林 空\n5\t2\t14\t佐藤 花子\n5\t2\t2\t石井 海";
const SEVEN = "1 青木 一\n2 伊藤 二\n3 上田 三\n4 遠藤 大翔\n5 Cy Mori\n6 Cy Mori\nLee, Ann";

for (const [list, typed, line] of [
  ["氏名\n青木 一\n伊藤 二", "2", "伊藤 二"],
  [READINGS, "山田太郎", "1 山田 太郎"],
  [READINGS, "やまだたろう", "1 山田 太郎"],
  [READINGS, "ﾔﾏﾀﾞ　ﾀﾛｳ", "1 山田 太郎"],
  ["1\t山田 太郎\tやまだ たろう", "やまだたろう", "1 山田 太郎"],
  [YEARS, "１４", "14 佐藤 花子"],
  [YEARS, "2", "2 石井 海"],
  [YEARS, "5年2組14番", "14 佐藤 花子"],
  ["年\t組\t番\t氏名\n5\t2\t14\t佐藤 花子", "１４", "14 佐藤 花子"],
  [SEVEN, "遠藤", "4 遠藤 大翔"],
  [SEVEN, "4番 えんどう", "4 遠藤 大翔"],
  [SEVEN, "Ann Lee", "Lee, Ann"],
  [SEVEN, "6 Cy Mori", "6 Cy Mori"],
  ["Lee, Ann\nPark, Bo", "Ann Lee", "Lee Ann"],
]) {
  test(`“${typed}” is ${line} of ${JSON.stringify(list.slice(0, 16))}`, async () => {
    const set = await setFor(classOf(list));
    await set.handIn(typed);
    assert.deepEqual([await set.credits(), await set.doubts()], [{ [line]: typed }, []]);
  });
}

test("a name that the list cannot check is shown beside the mark", () => {
  const [pupil] = rosterOf("1 青木 一").pupils;
  const shown = ["1", "1 青木", "青木一", "1 なかむら"].filter(
    (typed) => !isBorneOut(pupil, typed),
  );
  assert.deepEqual(shown, ["1 なかむら"]);
});

test("a heading is no pupil, and a stray name does not swell the class", async () => {
  assert.equal(rosterOf("氏名\n青木 一\n伊藤 二").pupils.length, 2);
  const set = await setFor(classOf(SEVEN));
  for (const name of ["遠藤", "Ann Lee", "ninja"]) await set.handIn(name);
  const { schoolClass, register } = await set.book();
  assert.equal(countText(schoolClass, register), "7人中2人が提出・要確認1件");
});

for (const [typed, ...offered] of [
  ["Cy Mori", "5 Cy Mori", "6 Cy Mori"],
  ["1 遠藤", "4 遠藤 大翔", "1 青木 一"],
  ["えんどう"],
  ["99"],
]) {
  test(`“${typed}” is credited to nobody`, async () => {
    const set = await setFor(classOf(SEVEN));
    await set.handIn(typed);
    assert.deepEqual([await set.credits(), await set.doubts()], [{}, [[typed, ...offered]]]);
  });
}

test("nothing of a school system's export is stored but numbers, names and readings", async () => {
  const rows = [
    "s2026001,5,2,1,青木 一,アオキ ハジメ,男,2015/04/12,Xk3pQ9zz,aoki@school.example",
    "s2026002,5,2,2,伊藤 二葉,イトウ フタバ,女,2015/08/30,sunflower,ito@school.example",
  ];
  const heading = "ID,学年,組,出席番号,氏名,フリガナ,性別,生年月日,パスワード,メール";
  for (const list of [[heading, ...rows], rows].map((lines) => lines.join("\n"))) {
    const set = await setFor(classOf(list));
    await set.handIn("いとう");
    const { schoolClass, assignment, register } = await set.book();
    assert.equal(
      textOfRoster(schoolClass.pupils),
      "1 青木 一 (アオキ ハジメ)\n2 伊藤 二葉 (イトウ フタバ)",
    );
    const csv = await assignmentCsv("5-2", assignment, register).text();
    assert.doesNotMatch(JSON.stringify(await classes.all()) + csv, /2015|Xk3p|sunflower|@|s2026/);
  }
  const spaced = rosterOf("1 Ann Lee 2015-04-12 hunter22\n2 Bo Park bo@school.example");
  assert.deepEqual(spaced.pupils.map(labelOf), ["1 Ann Lee", "2 Bo Park"]);
  const { pupils } = rosterOf("aoki,きりん,青木 一\nito,ぱんだ,伊藤 二");
  assert.equal(textOfRoster(pupils), "青木 一\n伊藤 二");
  const english = rosterOf("Last name,First name,Password\nLee,Ann,Tulip\nPark,Bo,Daisy");
  assert.deepEqual([english.pupils.map(labelOf), english.dropped], [["Lee Ann", "Park Bo"], 1]);
});

for (const [list, kept] of [
  ["担任 山本 先生\n青木 一\n伊藤 花", "青木 一\n伊藤 花"],
  [
    "5年2組 名簿\n担任：山本\n1 青木 一\n2 伊藤 花\n男子 1名 女子 1名 計2名",
    "1 青木 一\n2 伊藤 花",
  ],
  ["5年2組\n番号\t氏名\t番号\t氏名\n1\t青木\t3\t上田\n2\t伊藤", "1 青木\n2 伊藤\n3 上田"],
  ["青木 一\tアレルギー\n伊藤 花\tぜんそく\n上田 三\tなし", "青木 一\n伊藤 花\n上田 三"],
  ["青木 一\t\n伊藤 花\tぜんそく\n上田 三\t", "青木 一\n伊藤 花\n上田 三"],
  ["青木 一\tあおきはじめ\n伊藤 花\tいとうはな", "青木 一 (あおきはじめ)\n伊藤 花 (いとうはな)"],
  ["佐藤（花）\n佐藤（健）", "佐藤 (花)\n佐藤 (健)"],
  ["青木 一（あおき）\n江口 四（転出）", "青木 一 (あおき)\n江口 四"],
]) {
  test(`only pupils are kept of ${JSON.stringify(list.slice(0, 24))}`, () =>
    assert.equal(textOfRoster(rosterOf(list).pupils), kept));
}

test("a mark stays on a line whose name is mended, in a list with no numbers", async () => {
  const id = classOf("伊藤 花\n青木 一");
  const set = await setFor(id);
  await set.handIn("2");
  await reviseList(id, (await classes.get(id)).pupils, rosterOf("伊藤 花\n青木 元").pupils);
  assert.deepEqual(await set.credits(), { "青木 元": "2" });
});

test("the teacher can overrule the guess", () => {
  const rows = [
    ["7", "Ann", "Rose"],
    ["9", "Bo", "Lily"],
  ];
  const { pupils } = readRoster(rows, { name: [2], number: [], above: 1 });
  assert.deepEqual(pupils, [{ number: "", name: "Lily", reading: "" }]);
});

test("an answer holds for the class's other work, unless two pupils could have typed it", async () => {
  const id = classOf(SEVEN);
  const [first, second, elsewhere] = [
    await setFor(id),
    await setFor(id),
    await setFor(classOf(SEVEN)),
  ];
  for (const set of [first, second, elsewhere])
    for (const name of ["ひろくん", "Cy Mori"]) await set.handIn(name);
  await first.settle(giveTo, "4 遠藤 大翔");
  await first.settle(giveTo, "6 Cy Mori");
  assert.deepEqual(await first.credits(), { "4 遠藤 大翔": "ひろくん", "6 Cy Mori": "Cy Mori" });
  assert.deepEqual(await second.credits(), { "4 遠藤 大翔": "ひろくん" });
  assert.deepEqual(await elsewhere.credits(), {});
});

for (const list of ["1 Mia\n2 Ren", ""]) {
  test(`one pupil on two devices is joined, and counts once (${list ? "a" : "no"} list)`, async () => {
    const set = await setFor(classOf(list));
    const [mia, ren] = list ? ["1 Mia", "2 Ren"] : ["Mia", "Ren"];
    await set.handIn("Mia", [1, 2]);
    await set.handIn("mia");
    await set.handIn("Ren");
    assert.deepEqual(await set.doubts(), [["mia", mia]]);
    await set.settle(giveTo, mia);
    assert.deepEqual(await set.credits(), { [mia]: "Mia,mia", [ren]: "Ren" });
    const { register, hard } = await set.book();
    const { first, best, tries } = resultOf(register.lines[0].entries);
    assert.deepEqual([first.right, best.right, tries], [2, 4, 2]);
    assert.deepEqual(
      hard.map(({ row, share }) => [row, share]),
      [
        [1, 0.5],
        [2, 0.5],
      ],
    );
  });
}

test("a newcomer joins the list, and her namesake keeps her mark", async () => {
  const set = await setFor(classOf("1 Mia\n2 Ren"));
  for (const name of ["Mia", "3 Mia"]) await set.handIn(name);
  await set.settle(giveToNewPupil);
  assert.deepEqual(await set.credits(), { "1 Mia": "Mia", "3 Mia": "3 Mia" });
});

test("a mark stays with its pupil when the list is renumbered, and passes to nobody when she leaves", async () => {
  const id = classOf("1 Ann\n2 Bo\n3 Cy");
  const set = await setFor(id);
  for (const name of ["1", "2"]) await set.handIn(name);
  await reviseList(id, (await classes.get(id)).pupils, rosterOf("1 Abe\n2 Ann\n3 Cy").pupils);
  assert.deepEqual(await set.credits(), { "2 Ann": "1" });
  assert.equal((await set.doubts())[0][0], "2");
});

test("two tabs that edit one list keep each other's edits", async () => {
  const id = classOf("1 Ann Lee\n2 Bo\n3 Cy");
  const { pupils } = await classes.get(id);
  await reviseList(id, pupils, rosterOf("1 Anne Lee\n2 Bo\n4 Di").pupils);
  await reviseList(id, pupils, rosterOf("1 Ann Lee\n3 Cy\n5 Ed").pupils);
  assert.deepEqual((await classes.get(id)).pupils.map(labelOf), ["1 Anne Lee", "5 Ed", "4 Di"]);
});

test("600 combining accents are not drawn, on the list or off it", async () => {
  const name = `e${"\u0301".repeat(600)}`;
  const set = await setFor(classOf(""));
  await set.handIn(name);
  for (const kept of [...Object.keys(await set.credits()), readRoster([[name]]).pupils[0].name])
    assert.ok(kept.length < 10);
});

test("a list reads back from its own text", () => {
  for (const list of [READINGS, YEARS, SEVEN, "1\n2\n3"]) {
    const { pupils } = rosterOf(list);
    assert.deepEqual(rosterOf(textOfRoster(pupils)).pupils, pupils);
  }
});

test("fuzz: any cells make a list of short texts", () => {
  const cell = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("", "1", "氏名", "番", "青木 一"),
  );
  const rows = fc.array(fc.array(cell, { minLength: 1 }).filter((row) => row.some(Boolean)));
  const isShort = (pupil) => Object.values(pupil).every((text) => text.length < 1000);
  fc.assert(
    fc.property(rows, (cells) => readRoster(cells).pupils.every(isShort)),
    {
      seed: 1,
      numRuns: Number(process.env.FUZZ_RUNS ?? 200),
    },
  );
});
