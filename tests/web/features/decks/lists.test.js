import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import fc from "fast-check";
import { tidy } from "../../../../web/features/decks/deck.js";
import { rubyParts, withReadings } from "../../../../web/features/decks/faces/ruby.js";
import { LIMITS } from "../../../../web/features/decks/limits.js";
import { SEPARATORS } from "../../../../web/features/decks/lists/cells.js";
import { decodeText } from "../../../../web/features/decks/lists/decode.js";
import { readList, writeList } from "../../../../web/features/decks/lists/list.js";

const SEEDED = { seed: 11, numRuns: 500 };

/** Each row as `front=back`, with anything the preview would say about it. */
const read = (text, chosen) =>
  readList(text, chosen).rows.map(({ sides, problem, unused }) =>
    [sides.join("="), problem, unused].filter(Boolean).join(" ! "),
  );

const PETS = ["犬=dog", "猫=cat"];

const LISTS = {
  "cells from a spreadsheet": [
    ["犬\tdog\n猫\tcat\n", PETS],
    ['犬\t"dog\nhound"\n猫\tcat', ["犬=dog\nhound", "猫=cat"]],
    ["\t\t\t\n\t犬\t\tdog\t\n\t\t\t\n\n\t猫\t\tcat\t\n", PETS],
    ["\tice cream\t\n\ttea\t\n", ["ice cream=ice cream", "tea=tea"]],
    ['"two\nlines"\none', ["two\nlines=two\nlines", "one=one"]],
    ["犬\tdog\n🍎\t\n\t🍌\n猫\tcat", ["犬=dog", "🍎=🍎", "🍌=🍌", "猫=cat"]],
    ["007\t1.50\n=1+1\tTRUE", ["007=1.50", "=1+1=TRUE"]],
  ],
  "a saved sheet": [
    ["犬,dog\r\n猫,cat\r\n", PETS],
    ["\ufeff犬;dog\r\n猫;cat\r\n;\r\n", PETS],
    ["犬,dog\r猫,cat\r", PETS],
    ["sep=;\n犬;dog\n猫;cat", PETS],
    ["1,5;3/2\n2,5;5/2", ["1,5=3/2", "2,5=5/2"]],
    ['"yes; sure",はい\n"say ""no""",いいえ', ["yes; sure=はい", 'say "no"=いいえ']],
    ["犬,dog\n猫,cat\n鳥,bird\n魚,a\tfish", [...PETS, "鳥=bird", "魚=a\tfish"]],
    ["```csv\n犬,dog\n猫,cat\n```\n", PETS],
    ['行く,"go; went"\n見る,"see; saw"', ["行く=go; went", "見る=see; saw"]],
    ['犬,"dog\nhound\nmutt\npup"\n猫,cat', ["犬=dog\nhound\nmutt\npup", "猫=cat"]],
    ["10 - 3,7\n9 - 4,5", ["10 - 3=7", "9 - 4=5"]],
    ["1,one\n2,two\n3,three", ["1=one", "2=two", "3=three"]],
  ],
  "typed by hand": [
    ["犬，dog\n猫，cat", PETS],
    ["犬、dog\n猫、cat", PETS],
    ["犬　dog\n猫　　　cat", PETS],
    ["犬\t\tdog\n猫\tcat", PETS],
    ["犬、dog", ["犬=dog"]],
    ["犬：dog\n猫：cat", PETS],
    ["dog - 犬\nT-shirt - Tシャツ", ["dog=犬", "T-shirt=Tシャツ"]],
    ["dog - 犬、いぬ\ncat - 猫、ねこ", ["dog=犬、いぬ", "cat=猫、ねこ"]],
    ["3+4, 7\n2+5, 7", ["3+4=7", "2+5=7"]],
    ["犬，dog\n猫、cat\n鳥　bird\nfish - 魚", [...PETS, "鳥=bird", "fish=魚"]],
    ["dog\nice cream\nwell, well\n", ["dog=dog", "ice cream=ice cream", "well, well=well, well"]],
    ["犬,dog\n🍎\n猫,cat", ["犬=dog", "🍎=🍎", "猫=cat"]],
    ["表,front\n裏,back", ["表=front", "裏=back"]],
    ["up,down\nfront,back", ["up=down", "front=back"]],
    ["  か\u3099 , ＡＢ  \n<b>x</b>,&amp;", ["が=ＡＢ", "<b>x</b>=&amp;"]],
    ["#1,first\n#2,second", ["#1=first", "#2=second"]],
  ],
  "a flashcard site's export": [
    [
      "big, large, huge\t大きい\nsmall, tiny, wee\t小さい",
      ["big, large, huge=大きい", "small, tiny, wee=小さい"],
    ],
    ["go; went\t行く\nsee; saw\t見る", ["go; went=行く", "see; saw=見る"]],
    [
      '"Hi," he said\tやあ\n12"\t12インチ\n猫\tcat',
      ['"Hi," he said=やあ', '12"=12インチ', "猫=cat"],
    ],
  ],
  "Anki's export": [
    [
      "#separator:tab\n#html:true\n#tags column:3\n犬[sound:a.mp3]\tdog<br>hound\tpets\n猫\t<b>a&nbsp;cat</b>&nbsp;\t\n",
      ["犬=dog\nhound", "猫=a cat"],
    ],
    [
      "#separator:Semicolon\n#html:false\n#guid column:1\n#deck column:2\nx9;Pets;犬;dog [sound:a.mp3]\ny7;Pets;<i>;&",
      ["犬=dog", "<i>=&"],
    ],
    [
      '#html:true\n<ruby>犬<rt>いぬ</rt></ruby>\t"<div class=""a"">1 &lt; 2&#x21;</div>"',
      ["犬[いぬ]=1 < 2!"],
    ],
  ],
  "a worksheet": [
    ["日本語,英語\n犬,dog\n猫,cat", PETS],
    ["Animals\nFront,Back\n犬,dog\n猫,cat", PETS],
    ["3年　英単語,,\n,,\nNo.,日本語,英語\n1,犬,dog\n2,猫,cat", PETS],
    ["Unit 3, animals\n\n番号\t単語\t意味\tメモ\n１\t犬\tdog\n２\t猫\tcat\t大事", PETS],
    ["1.\t犬\tdog\n2.\t猫\tcat", PETS],
    ["\tどうぶつ\tanimal\n1\t犬\tdog\n2\t猫\tcat", PETS],
    ["No,単語\n1,犬\n2,猫", ["犬=犬", "猫=猫"]],
    ["どうぶつ\n犬、dog\n猫、cat", PETS],
  ],
  "rows that need a remark": [
    ["1,犬,dog\n2,,\n3,猫,cat", ["犬=dog", "= ! empty ! 2", "猫=cat"]],
    ["犬,dog\n猫,cat\n鳥,bird, fowl", [...PETS, "鳥=bird ! fowl"]],
    [`犬,dog\n猫,${"a".repeat(81)}`, ["犬=dog", `猫=${"a".repeat(81)} ! too-long`]],
    [`${"👨‍👩‍👧".repeat(80)},a`, [`${"👨‍👩‍👧".repeat(80)}=a`]],
  ],
};

for (const [source, cases] of Object.entries(LISTS)) {
  describe(source, () => {
    for (const [text, rows] of cases) {
      test(JSON.stringify(text).slice(0, 60), () => assert.deepEqual(read(text), rows));
    }
  });
}

test("a file reads the same in every encoding that a spreadsheet writes", () => {
  const fixture = (name) =>
    readFileSync(new URL(`../../../fixtures/lists/${name}`, import.meta.url));
  const text = fixture("utf-8.csv").toString();
  const files = [
    fixture("utf-8.csv"),
    fixture("shift-jis.csv"),
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  ];
  for (const bytes of files) {
    assert.deepEqual(read(decodeText(bytes)), [...PETS, "一つ=one, single", "表計算=spreadsheet"]);
  }
  assert.equal(decodeText(Buffer.from("café,1", "latin1")), null);
});

test("the preview can say how a list was read", () => {
  const { titles, heading, reading } = readList("Pets\nNo;Front;Back\n1;犬;dog\n2;猫;cat");
  assert.deepEqual(titles, ["Pets"]);
  assert.deepEqual(heading, ["No", "Front", "Back"]);
  assert.deepEqual(reading, { separator: ";", title: true, heading: true, columns: [1, 2] });
});

test("a person's choices overrule the guesses", () => {
  assert.deepEqual(read("犬 dog\n猫 cat", { separator: " " }), PETS);
  assert.deepEqual(read("a,b\nc,d", { separator: "none" }), ["a,b=a,b", "c,d=c,d"]);
  assert.deepEqual(read("dog,いぬ,犬\ncat,ねこ,猫", { columns: [2, 0] }), PETS);
  assert.deepEqual(read("動物,animal\n犬,dog\n猫,cat", { heading: true }), PETS);
  assert.deepEqual(read("front,back\n犬,dog", { heading: false }), ["front=back", "犬=dog"]);
  assert.deepEqual(read("🍎\n犬,dog\n猫,cat", { title: false }), ["🍎=🍎", ...PETS]);
});

test("a list past a limit is refused whole, by name", () => {
  const list = (rows) => `Title\nFront,Back\n${"犬,dog\n\n".repeat(rows)}`;
  assert.equal(readList(list(LIMITS.rows)).rows.length, LIMITS.rows);
  for (const [text, error] of [
    [list(LIMITS.rows + 1), "too-many-rows"],
    [list(200_000), "too-many-rows"],
    ["あ".repeat(LIMITS.listBytes / 3 + 1), "too-big"],
  ]) {
    assert.equal(readList(text).error, error);
    assert.deepEqual(readList(text).rows, []);
  }
});

test("nothing within the limits takes long", { timeout: 20_000 }, () => {
  for (const piece of [" ", "\t", ",", '"', "<", "漢", "[sound:", "#deck:a\n", "&", "a\t"]) {
    for (const start of ["", "a", "#html:true\n"]) {
      const began = process.cpuUsage();
      readList(start + piece.repeat(200_000 / piece.length));
      assert.ok(process.cpuUsage(began).user < 1e6, JSON.stringify(start + piece));
    }
  }
});

test("readings in brackets follow kanji only", () => {
  assert.deepEqual(rubyParts("お茶[ちゃ]とa[0]"), [
    { base: "お" },
    { base: "茶", reading: "ちゃ" },
    { base: "とa[0]" },
  ]);
  assert.equal(withReadings("私は学生[がくせい]、食べる［たべる］"), "私はがくせい、たべる");
});

const PIECES = [
  ...'\n\n\r\t\t,;"、　 a1犬[]<>&#',
  " - ",
  "front",
  "back",
  "No",
  "<br>",
  "&#0;",
  "&#x110000;",
];
const noise = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: "max" });
const starts = fc.constantFrom("", "#html:true\n", "#separator:", "#tags column:", "sep=");

test("any text gives tidy rows or a named problem", () => {
  const chosen = fc.record(
    { separator: fc.constantFrom(...SEPARATORS), heading: fc.boolean(), title: fc.boolean() },
    { requiredKeys: [] },
  );
  const property = fc.property(starts, noise, chosen, (start, text, choices) => {
    for (const { sides, problem } of readList(start + text, choices).rows) {
      assert.ok(problem || sides.every((side) => side && side === tidy(side)));
    }
    const parts = rubyParts(text).map(({ base, reading }) => reading ?? base);
    assert.equal(parts.join(""), withReadings(text));
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});

test("corrected rows are written as a list that reads back the same", () => {
  const side = fc
    .tuple(starts, noise)
    .map((parts) => tidy(parts.join("").replaceAll("\r", "")))
    .filter(Boolean);
  const rows = fc.array(fc.tuple(side, side).map((row) => [...row]));
  const property = fc.property(rows, fc.constantFrom(...SEPARATORS), (sides, separator) => {
    const { text, chosen } = writeList(
      sides.map((row) => ({ sides: row })),
      separator,
    );
    assert.deepEqual(
      readList(text, chosen).rows.map((row) => row.sides),
      sides,
    );
  });
  fc.assert(property, SEEDED);
});
