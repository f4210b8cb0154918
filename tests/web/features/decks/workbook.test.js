import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { openListFile } from "../../../../web/features/decks/lists/files.js";
import { readList, settled, withChoice } from "../../../../web/features/decks/lists/list.js";
import { cellsOfFile, cellsOfText } from "../../../../web/features/decks/lists/plain-cells.js";
import { loadTopics, words } from "../../../../web/words/language.js";

await loadTopics();

const BOOK = readFileSync(new URL("../../../fixtures/lists/two-sheets.xlsx", import.meta.url));
const open = (bytes, name = "words.xlsx") => openListFile(new File([bytes], name));

/** The workbook with more XML after its first sheet's rows. */
function withRows(xml) {
  const files = unzipSync(BOOK);
  const name = "xl/worksheets/sheet1.xml";
  const sheet = strFromU8(files[name]).replace("</sheetData>", `${xml}</sheetData>`);
  return zipSync({ ...files, [name]: strToU8(sheet) }, { level: 1 });
}

test("a workbook asks which sheet, and only that one is kept", async () => {
  const { list } = await open(BOOK);
  assert.deepEqual(
    [list.sheets.map(({ name }) => name), readList(list).doubts],
    [["Unit 3", "Values"], ["sheet"]],
  );
  const first = withChoice(list, { sheet: 0 });
  assert.deepEqual(readList(first).pairs, [
    ["apple", "りんご"],
    ["run", "走る"],
    ["big", "大きい、広い"],
  ]);
  assert.deepEqual([readList(first).title, readList(first).doubts], ["英単語テスト", []]);
  assert.doesNotMatch(JSON.stringify(settled(first)), /Values|1868/);
});

test("numbers, dates and times read as they are shown", async () => {
  const { sheets } = await cellsOfFile(new File([BOOK], "a.xlsx"));
  assert.deepEqual(sheets[1].rows, [
    ["1868", "0.3"],
    ["2026-10-05", "7:30"],
    ["007", "TRUE"],
  ]);
});

test("a number reads as its cell's format shows it", async () => {
  const cases = [
    [9, 0.5, "50%"],
    [12, 1 / 3, "1/3"],
    [56, 46147, "5月5日"],
    [176, 1200, "1,200円<税込>"],
    [177, 7, "7"],
  ];
  const cells = cases.map(
    ([, value], at) => `<c r="${"ABCDE"[at]}9" s="${at}"><f>A1</f><v>${value}</v></c>`,
  );
  const files = unzipSync(withRows(`<row r="9">${cells.join("")}</row>`));
  const styles = `<styleSheet><numFmts>
    <numFmt numFmtId="176" formatCode="#,##0&quot;円&lt;税込&gt;&quot;"/>
    <numFmt numFmtId="177" formatCode="0;0;0;0;too many"/>
    </numFmts><cellXfs>${cases.map(([id]) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`;
  const book = zipSync({ ...files, "xl/styles.xml": strToU8(styles) });
  const { sheets } = await cellsOfFile(new File([book], "a.xlsx"));
  assert.deepEqual(
    sheets[0].rows.at(-1),
    cases.map(([, , shown]) => shown),
  );
});

test("a file that cannot be read is refused by its cause", async () => {
  const cell = (place) => `<row r="${place.replace(/\D+/, "")}"><c r="${place}"><v>1</v></c></row>`;
  for (const [bytes, error, name] of [
    [BOOK.subarray(0, BOOK.length / 2), "damaged"],
    [zipSync({ "a.xml": strToU8("<a/>") }), "damaged"],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), "locked"],
    [withRows(" ".repeat(21 * 2 ** 20)), "workbook-too-big"],
    [withRows(cell("XFD1048576")), "workbook-too-big"],
    [withRows('<row r="99999999999"/>'), "workbook-too-big"],
    [BOOK, "anki", "Core.apkg"],
    [BOOK, "spreadsheet", "words.ods"],
  ]) {
    assert.equal((await open(bytes, name)).error, error);
  }
});

test("a workbook with any byte changed gives a list or a named error", async () => {
  const stored = zipSync(unzipSync(BOOK), { level: 0 });
  const property = fc.asyncProperty(fc.nat(stored.length - 1), fc.nat(255), async (at, byte) => {
    const { list, error } = await open(stored.with(at, byte));
    assert.ok(list ? readList(list).rows : words.decks.fileErrors[error]);
  });
  await fc.assert(property, { seed: 3, numRuns: 150 });
});

test("bare cells keep their headings and numbers, and a space separates nothing", () => {
  for (const [text, rows] of [
    ["氏名\r\n青木　一\r\n\r\n1. 伊藤 二", [["氏名"], ["青木　一"], ["1. 伊藤 二"]]],
    ["1\t\tLee, Ann", [["1", "", "Lee, Ann"]]],
    [
      '\ufeff番,氏名\n1, "Lee, Ann"',
      [
        ["番", "氏名"],
        ["1", "Lee, Ann"],
      ],
    ],
  ]) {
    assert.deepEqual(cellsOfText(text).rows, rows);
  }
  assert.deepEqual(cellsOfText("Lee, Ann", { separator: "none" }).rows, [["Lee, Ann"]]);
  assert.equal(cellsOfText("a\n".repeat(6000)).error(), words.lists.errors["too-many-rows"]);
});
