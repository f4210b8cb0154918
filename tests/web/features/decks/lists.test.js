import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import fc from "fast-check";
import {
  partsOf,
  picturesFor,
  withoutRow,
  withPictures,
  withSide,
} from "../../../../web/features/decks/lists/changes.js";
import {
  BLANK_LIST,
  listOfFile,
  listOfRows,
  readList,
  withChoice,
  withText,
} from "../../../../web/features/decks/lists/list.js";
import { tidyCell } from "../../../../web/features/decks/lists/table.js";
import { LIMITS } from "../../../../web/household/decks/limits.js";

// The browser decodes entities, and its own test sees that it does.
const ENTITIES = { "&nbsp;": "\u00a0", "&lt;": "<", "&#x21;": "!", "&eacute;": "é" };
globalThis.document = {
  createElement: () => ({
    get value() {
      return this.innerHTML.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity);
    },
  }),
};

const SEEDED = { seed: 11, numRuns: 200 };

/** Each row as `front=back`, with anything the preview would say about it. */
const rowsOf = (list) =>
  readList(list).rows.map(({ sides, problem, unused }) =>
    [sides.join("="), problem, unused].filter(Boolean).join(" ! "),
  );
const pasted = (text, chosen = {}) => withChoice(withText(BLANK_LIST, text), chosen);
const read = (text, chosen) => rowsOf(pasted(text, chosen));
const doubtsOf = (list) => readList(list).doubts;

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
  "a word and its meaning on alternate lines": [
    ["犬\ndog\n猫\ncat\n", PETS],
    ["犬\ndog\n\n猫\ncat", PETS],
    ["犬\ndog\ncat\n猫", ["犬=犬", "dog=dog", "cat=cat", "猫=猫"]],
    ["犬\n猫\n鳥\n魚", ["犬=犬", "猫=猫", "鳥=鳥", "魚=魚"]],
  ],
  "a saved sheet": [
    ["犬,dog\r\n猫,cat\r\n", PETS],
    ["\ufeff犬;dog\r\n猫;cat\r\n;\r\n", PETS],
    ["犬,dog\r猫,cat\r", PETS],
    ["sep=;\n犬;dog\n猫;cat", PETS],
    ["1,5;3/2\n2,5;5/2", ["1,5=3/2", "2,5=5/2"]],
    ['"yes; sure",はい\n"say ""no""",いいえ', ["yes; sure=はい", 'say "no"=いいえ']],
    ["犬,dog\n猫,cat\n鳥,bird\n魚,a\tfish", [...PETS, "鳥=bird", "魚=a fish"]],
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
  "a column that repeats is no side": [
    [
      "Lesson,English,German\n1,dog,Hund\n1,cat,Katze\n1,cow,Kuh",
      ["dog=Hund", "cat=Katze", "cow=Kuh"],
    ],
    ["犬,noun,dog\n猫,noun,cat", PETS],
    ["der,Hund\nder,Mann", ["der=Hund", "der=Mann"]],
  ],
  "a reading is not the meaning": [
    ["word,reading,meaning\nパン,パン,bread\n山,やま,mountain", ["パン=bread", "山=mountain"]],
    ["漢字,読み\n山,やま\n川,かわ", ["山=やま", "川=かわ"]],
  ],
  "a space or a sign between the sides": [
    ["犬 dog\n猫 cat", PETS],
    [
      "犬 dog\nアイス ice cream\nhot dog ホットドッグ",
      ["犬=dog", "アイス=ice cream", "hot dog=ホットドッグ"],
    ],
    [
      "big 大きい、広い\nrun 走る、経営する\ndog 犬",
      ["big=大きい、広い", "run=走る、経営する", "dog=犬"],
    ],
    [
      "Yes, I do. はい、そうです。\nThank you. ありがとう。",
      ["Yes, I do.=はい、そうです。", "Thank you.=ありがとう。"],
    ],
    ["犬…dog\n猫…cat", PETS],
    ["犬→dog\n猫 → cat", PETS],
    ["犬 => dog\n猫 => cat", PETS],
    ["犬:dog\n猫:cat", PETS],
    ["3+4=7\n2+6=8", ["3+4=7", "2+6=8"]],
    ["ice cream\nhot dog", ["ice cream=ice cream", "hot dog=hot dog"]],
  ],
  "numbers and bullets": [
    ["1. 犬, dog\n2. 猫, cat", PETS],
    ["（１）犬、dog\n（２）猫、cat", PETS],
    ["- 犬 - dog\n- 猫 - cat", PETS],
    ["①犬 dog\n②猫 cat", PETS],
    ["1.5,3/2\n2.5,5/2", ["1.5=3/2", "2.5=5/2"]],
    ["1.,erste\n2.,zweite", ["1.=erste", "2.=zweite"]],
  ],
  "rows that end in a semicolon": [
    ["犬\tdog;猫\tcat;鳥\tbird;", [...PETS, "鳥=bird"]],
    ["犬,dog;猫,cat\n", PETS],
    ["行く\tgo; went", ["行く=go; went"]],
  ],
  "a Markdown table": [
    ["| どうぶつ | animal |\n|---|---|\n| 犬 | dog |\n| 猫 | cat |", PETS],
    ["Here it is:\n\nA | B\n:-- | --:\n**犬** | dog\n猫 | cat", PETS],
    [
      "| A | B |\n| - | - |\n| 犬 | dog, hound |\n| 猫 | cat, puss |",
      ["犬=dog, hound", "猫=cat, puss"],
    ],
  ],
  "what Anki shows": [
    ["#html:true\ncaf&eacute;\tcoffee", ["café=coffee"]],
    ["caf&eacute;,coffee\nth&eacute;,tea", ["café=coffee", "thé=tea"]],
    ["#separator:tab\nI {{c1::eat::verb}} rice\t食べる", ["I eat rice=食べる"]],
    ["#separator:tab\nI {{c1::eat}} rice\t", ["I [...] rice=I eat rice"]],
    [
      "I {{c1::eat}} rice\nI {{c1::drink}} tea",
      ["I [...] rice=I eat rice", "I [...] tea=I drink tea"],
    ],
  ],
  "Anki's pictures, sounds and bare clozes": [
    [
      '<img src="a.jpg">\tSunflowers\n犬<img src="b.jpg">\tdog',
      ["=Sunflowers ! left-out", "犬=dog"],
    ],
    ['#html:true\n<img src="a.jpg">\t犬\tdog\n<img src="b.jpg">\t猫\tcat', PETS],
    ["猫,<img src=x onerror=alert(1)>\n犬,dog", ["猫=<img src=x onerror=alert(1)>", "犬=dog"]],
    ["#separator:tab\n#html:false\n a.jpg \tdog\n猫\tcat", ["=dog ! left-out", "猫=cat"]],
    ["[sound:a.mp3]\tdog\n猫\tcat", ["=dog ! left-out", "猫=cat"]],
    ["#separator:tab\n{{c1::Paris}}\t\n{{c1::dog::犬}}\t", ["=Paris ! left-out", "犬=dog"]],
  ],
  "a line typed with another separator": [
    ["犬\tdog\n猫 cat\nbig 大きい、広い", [...PETS, "big=大きい、広い"]],
    ["猫\tcat\n鳥\tbird\n犬, dog", ["猫=cat", "鳥=bird", "犬=dog"]],
    ["Pets\nNo\t単語\t品詞\t意味\n1\t犬\t名詞\tdog\n猫、cat", PETS],
    ["犬\tdog\n猫,cat\na,1\nb,2\nc,3", [...PETS, "a=1", "b=2", "c=3"]],
    ["犬\tdog\nwell, well\t\n猫\tcat", ["犬=dog", "well, well=well, well", "猫=cat"]],
  ],
  "sides that look alike are alike": [
    ["x y,1\nx  y,2\nx\u00a0y\u200b,3", ["x y=1", "x y=2", "x y=3"]],
  ],
  "rows that need a remark": [
    ["1,犬,dog\n2,,\n3,猫,cat", ["犬=dog", "= ! empty", "猫=cat"]],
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

describe("sheets as people keep them need no question", () => {
  const FOUR = [...PETS, "鳥=bird", "魚=fish"];
  for (const [text, rows, title = ""] of [
    ["番号,単語,品詞,意味\n1,apple,名詞,りんご\n2,run,動詞,走る", ["apple=りんご", "run=走る"]],
    ["単語,種類,主な意味\napple,名詞,りんご\nrun,動詞,走る", ["apple=りんご", "run=走る"]],
    ['"犬"\t "dog"\n"猫"\t "cat"', PETS],
    ["「犬」,「dog」\n「猫」,「cat」", PETS],
    ["英単語,日本語の意味\napple,りんご\nrun,走る", ["apple=りんご", "run=走る"]],
    ["Meaning (Japanese),Part of speech,Word,Example\n犬,noun,dog,A dog.\n猫,n.,cat,A cat.", PETS],
    ["apple\t名\tりんご\nrun\t動\t走る", ["apple=りんご", "run=走る"]],
    ["Lesson 1\n犬,dog\n猫,cat\nLesson 2\n鳥,bird\n魚,fish", FOUR],
    ["【ペット】\t\n犬\tdog\n猫\tcat\n■ そのほか\t\n鳥\tbird\n魚\tfish", FOUR],
    ["Unit,No,日本語,英語\n1,1,犬,dog\n2,1,猫,cat", PETS],
    ["12,犬,dog\n47,猫,cat", PETS],
    ["年,できごと\n1945,終戦\n1946,憲法公布", ["1945=終戦", "1946=憲法公布"]],
    [
      "Unit 3,10月5日\n英語,日本語\napple,りんご\nrun,走る",
      ["apple=りんご", "run=走る"],
      "Unit 3 10月5日",
    ],
    ["小テスト,5年2組\n日本語,英語\n犬,dog\n猫,cat", PETS, "小テスト 5年2組"],
    ["Unit 3,10月5日\n犬,dog\n猫,cat", PETS, "Unit 3 10月5日"],
    ["日本語,英語\n犬,dog\n猫,cat\n\nUnit 2\n日本語,英語\n鳥,bird\n魚,fish", FOUR],
    [
      "### Pets\n| 語 | word |\n|---|---|\n| 犬 | dog |\n| 猫 | cat |\n\n### Others, wild\n\n| 名 | name |\n|---|---|\n| 鳥 | bird |\n| 魚 | fish |\n\nGood luck!",
      FOUR,
    ],
    ["## Pets\n| 語 | word |\n|---|---|\n| 犬 | dog |\n| 猫 | cat |", PETS, "Pets"],
    ["日本語,英語,,日本語,英語\n犬,dog,,鳥,bird\n猫,cat,,魚,fish", FOUR],
    ["No\t単語\t意味\tNo\t単語\t意味\n1\t犬\tdog\t3\t鳥\tbird\n2\t猫\tcat", FOUR.slice(0, 3)],
    ["犬\tdog\t鳥\tbird\n猫\tcat\t魚\tfish", FOUR],
    ["1,犬,dog,3,鳥,bird\n2,猫,cat,4,魚,fish", FOUR],
    ['"犬", "dog"\n "猫" , "cat"', PETS],
    ['"犬", "dog, ""pup"""\n"猫", "cat"', ['犬=dog, "pup"', "猫=cat"]],
    ["“犬”, “dog”\n'猫', 'cat'", PETS],
  ]) {
    test(JSON.stringify(text).slice(0, 60), () => {
      const list = pasted(text);
      assert.deepEqual([rowsOf(list), readList(list).title, doubtsOf(list)], [rows, title, []]);
    });
  }
});

test("years are not row numbers", () => {
  const rows = "645,大化の改新,中大兄皇子\n794,平安京,桓武天皇";
  for (const text of [`年,できごと,人物\n${rows}`, rows]) {
    assert.deepEqual(read(text), ["645=大化の改新", "794=平安京"]);
  }
});

test("an example beside a word is not a second block", () => {
  assert.deepEqual(
    read("犬,dog,犬が公園を走る,A dog runs in the park\n猫,cat,猫がよく眠る,A cat sleeps well"),
    PETS,
  );
});

test("pictures that were left out are reported, and their rows wait for a word", () => {
  const list = pasted('<img src="a.jpg">\tSunflowers\n<img src="b.jpg">\tThe Scream');
  assert.deepEqual([readList(list).hasPictures, readList(list).pairs], [true, []]);
  assert.deepEqual(readList(withSide(list, 0, 0, "ひまわり")).pairs, [["ひまわり", "Sunflowers"]]);
});

test("a row is added to any list, by typing or in the sheet", () => {
  const saved = listOfRows([["犬", "dog"]]);
  assert.deepEqual(rowsOf(withText(saved, `${saved.text}\n猫, cat`)), PETS);
  const added = (list, index, front, back) =>
    withSide(withSide(list, index, 0, front), index, 1, back);
  assert.deepEqual(rowsOf(added(added(BLANK_LIST, 0, "犬", "dog"), 1, "猫", "cat")), PETS);
  assert.deepEqual(rowsOf(added(pasted("No,単語,意味\n1,犬,dog"), 1, "猫", "cat")), PETS);
});

test("a list too long for a deck gives a range of its rows, or all of them in parts", () => {
  const lines = Array.from({ length: 1300 }, (_, index) => `w${index + 1},語${index + 1}`);
  const list = pasted(`Book\n英語,日本語\n${lines.join("\n")}`);
  const ends = (part) => [rowsOf(part)[0], rowsOf(part).at(-1)].join(" ");
  assert.deepEqual(doubtsOf(list), ["range"]);
  assert.deepEqual(partsOf(list).map(ends), ["w1=語1 w650=語650", "w651=語651 w1300=語1300"]);
  assert.equal(rowsOf(withChoice(list, { range: [1, 1300] })).length, LIMITS.rows);

  const mended = withoutRow(withChoice(list, { range: [1201, 1250] }), 0);
  assert.deepEqual([ends(mended), doubtsOf(mended)], ["w1202=語1202 w1250=語1250", []]);
  assert.equal(readList(mended).body.length, 1299);
});

test("bare English words are offered the pictures that there are", () => {
  const list = pasted("Dog\napples\nfreedom");
  assert.deepEqual(rowsOf(withPictures(list)), ["🐶=Dog", "🍎=apples", "freedom=freedom"]);
  assert.deepEqual(picturesFor(pasted("dog,犬\ncat,猫")), []);
});

describe("where it is unsure, it asks", () => {
  for (const [text, doubts] of [
    ["たべもの,なまえ\napple,りんご\npeach,もも", ["heading"]],
    ["作品,説明\n羅生門,下人の話\nこころ,先生の話", ["heading"]],
    ["Tier;Animal\nHund;dog\nKatze;cat", ["heading"]],
    ["都道府県,県庁所在地\n岩手県,盛岡市\n宮城県,仙台市", []],
    ["犬,dog\n猫,cat", []],
    ["表,front\n裏,back", []],
    ["Monday,月曜日\ndog,犬", []],
    ["word,reading,meaning\nパン,パン,bread\n山,やま,mountain", []],
    ["犬,いぬ,dog\n猫,ねこ,cat", ["columns"]],
    ["年,できごと,人物\n645,大化の改新,中大兄皇子\n794,平安京,桓武天皇", ["columns"]],
    ["dog Hund\ncat Katze", ["separator"]],
    ["3+4=7\n2+6=8", ["separator"]],
    ["Front,Back\n犬,dog\n猫,cat", []],
    ["3+4,7\n2+6,8", []],
    ["🍎\n🍌", []],
    ["#separator:tab\n犬\tdog\n猫\tcat", []],
  ]) {
    test(JSON.stringify(text), () => assert.deepEqual(doubtsOf(pasted(text)), doubts));
  }

  test("an answer settles its question, until another list takes this one's place", () => {
    const answered = pasted("都道府県,県庁所在地\n岩手県,盛岡市\n宮城県,仙台市", { heading: true });
    const longer = withText(answered, `${answered.text}\n三重県,津市`);
    assert.deepEqual(doubtsOf(longer), []);
    assert.equal(rowsOf(longer)[0], "岩手県=盛岡市");
    assert.deepEqual(rowsOf(withText(longer, "犬,dog\n猫,cat")), PETS);
  });

  test("nobody is asked about a first row that they typed", () => {
    const typed = [..."犬,dog\n猫,cat"].reduce(
      (list, key) => withText(list, list.text + key),
      BLANK_LIST,
    );
    assert.deepEqual([rowsOf(typed), doubtsOf(typed)], [PETS, []]);
  });
});

test("columns past the fiftieth are reported, unless they are empty", () => {
  const isTooWide = (last) => readList(pasted(`${"a,".repeat(50)}${last}`)).isTooWide;
  assert.deepEqual(["b", " ,"].map(isTooWide), [true, false]);
});

describe("files", () => {
  const fixture = (name) =>
    readFileSync(new URL(`../../../fixtures/lists/${name}`, import.meta.url));

  test("Unicode and Shift_JIS open with no question about their encoding", () => {
    const text = fixture("utf-8.csv").toString();
    for (const bytes of [
      fixture("utf-8.csv"),
      fixture("shift-jis.csv"),
      Buffer.from(`\ufeff${text}`),
      Buffer.from(`\ufeff${text}`, "utf16le"),
      Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    ]) {
      const list = listOfFile(bytes);
      assert.deepEqual(rowsOf(list), [...PETS, "一つ=one, single", "表計算=spreadsheet"]);
      assert.ok(!doubtsOf(list).includes("encoding"));
    }
  });

  test("any other asks, and can be put right after a reload", () => {
    for (const [bytes, encoding, row] of [
      [Buffer.from("niño,boy", "latin1"), "Windows-1252", "niño=boy"],
      [Buffer.from("élève,pupil", "latin1"), "Windows-1252", "élève=pupil"],
      [Buffer.from("b9c7cdb72c626f6e65", "hex"), "GBK", "骨头=bone"],
    ]) {
      const list = JSON.parse(JSON.stringify(listOfFile(bytes)));
      assert.deepEqual(doubtsOf(list), ["encoding"]);
      const mended = withChoice(list, { encoding });
      assert.deepEqual([rowsOf(mended), doubtsOf(mended)], [[row], []]);
    }
  });

  test("a garbled row is never a pair", () => {
    const list = listOfFile(Buffer.from("niño,boy\nsol,sun", "latin1"));
    assert.deepEqual(readList(withChoice(list, { encoding: "UTF-8" })).pairs, [["sol", "sun"]]);
    assert.deepEqual(readList(withChoice(list, { encoding: "Shift_JIS" })).unusable, [1]);
  });

  test("what is no text is refused", () => {
    assert.equal(listOfFile(Buffer.from("PK\x03\x04\x14\0\0\0\x08\0\xff", "latin1")), null);
  });
});

test("a person's choices overrule the guesses", () => {
  assert.deepEqual(read("犬 means dog\n猫 means cat", { separator: " means " }), PETS);
  assert.deepEqual(read("a,b\nc,d", { separator: "none" }), ["a,b=a,b", "c,d=c,d"]);
  assert.deepEqual(read("dog,いぬ,犬\ncat,ねこ,猫", { columns: [2, 0] }), PETS);
  assert.deepEqual(read("front,back\n犬,dog", { heading: false }), ["front=back", "犬=dog"]);
  assert.deepEqual(read("🍎\n犬,dog\n猫,cat", { title: false }), ["🍎=🍎", ...PETS]);
  assert.deepEqual(read("1. Mai,May 1", { numbers: false }), ["1. Mai=May 1"]);
  assert.deepEqual(read("&eacute;,é", { html: false }), ["&eacute;=é"]);
});

test("a corrected sheet keeps its title, its heading and its other columns", () => {
  const list = pasted("Pets\nNo;Front;Back;Note\n1;犬;dgo;good\n2;鳥;bird;\n3;猫;cat;");
  const corrected = withoutRow(withSide(list, 0, 1, "dog"), 1);
  assert.deepEqual(rowsOf(corrected), PETS);
  assert.equal(corrected.text, "Pets\nNo;Front;Back;Note\n1;犬;dog;good\n3;猫;cat;");
  assert.equal(readList(corrected).title, "Pets");
  assert.deepEqual(rowsOf(withSide(pasted("犬\n猫"), 0, 1, "dog")), ["犬=dog", "猫=猫"]);
});

test("a list past a limit is refused whole, by name", () => {
  const list = (rows) => `Title\nFront,Back\n${"犬,dog\n\n".repeat(rows)}`;
  assert.equal(read(list(LIMITS.rows)).length, LIMITS.rows);
  for (const [text, error] of [
    [list(LIMITS.listRows + 1), "too-many-rows"],
    ["a,b\n".repeat(500_000), "too-many-rows"],
    ["a,b;".repeat(200_000), "too-many-rows"],
    ["word ".repeat(160_000), "line-too-long"],
    ["あ".repeat(LIMITS.listBytes / 3 + 1), "too-big"],
  ]) {
    assert.equal(readList(pasted(text)).error, error);
    assert.deepEqual(read(text), []);
  }
});

const PIECES = [
  ...'\n\n\r\t\t,;"、　 a1.-|=犬[]<>&#',
  ...[" - ", "front", "back", "No", "<br>", "&lt;", "{{c1::a}}", "1. "],
];
const noise = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: "max" });
const starts = fc.constantFrom("", "#html:true\n", "#separator:", "#tags column:", "sep=");

test("any text gives tidy rows or a named problem, and correcting one changes no other", () => {
  const separator = fc.constantFrom("\t", ",", " ", "|", " - ", "mixed", "none");
  const chosen = fc.record(
    { separator, heading: fc.boolean(), title: fc.boolean() },
    { requiredKeys: [] },
  );
  const property = fc.property(starts, noise, chosen, (start, text, choices) => {
    const list = pasted(start + text, choices);
    const { rows, pairs } = readList(list);
    assert.ok(pairs.flat().every((side) => side && side === tidyCell(side)));
    if (rows.length === 0) return;
    const [first, ...rest] = readList(withSide(list, 0, 0, "z")).rows.map(({ sides }) => sides);
    assert.equal(first[0], "z");
    assert.deepEqual(
      rest,
      rows.slice(1).map(({ sides }) => sides),
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

test("a deck's rows are written as a list that reads back the same", () => {
  const side = fc
    .tuple(starts, noise)
    .map((parts) => tidyCell(parts.join("").replaceAll("\r", "")))
    .filter((text) => text && text.length <= LIMITS.characters);
  const rows = fc.array(
    fc.tuple(side, side).map((row) => [...row]),
    { maxLength: 4 },
  );
  const property = fc.property(rows, (sides) => {
    assert.deepEqual(readList(listOfRows(sides)).pairs, sides);
  });
  fc.assert(property, SEEDED);
});
