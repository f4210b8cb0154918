// The decks that `deck=NAME` deals. A deal number must always give the same game, so no row here
// may change, move, or be added: make a new deck instead.
import { toKatakana } from "./kana.js";
import { PICTURES, THEMES } from "./pictures.js";

/** @import { Deck, Row } from "../deck.js" */

const KANA =
  "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん";

// North to south, in the order of their JIS codes. Tokyo's government sits in Shinjuku.
const PREFECTURES = `北海道[ほっかいどう] 札幌市[さっぽろし], 青森県[あおもりけん] 青森市[あおもりし],
  岩手県[いわてけん] 盛岡市[もりおかし], 宮城県[みやぎけん] 仙台市[せんだいし],
  秋田県[あきたけん] 秋田市[あきたし], 山形県[やまがたけん] 山形市[やまがたし],
  福島県[ふくしまけん] 福島市[ふくしまし], 茨城県[いばらきけん] 水戸市[みとし],
  栃木県[とちぎけん] 宇都宮市[うつのみやし], 群馬県[ぐんまけん] 前橋市[まえばしし],
  埼玉県[さいたまけん] さいたま市[し], 千葉県[ちばけん] 千葉市[ちばし],
  東京都[とうきょうと] 新宿区[しんじゅくく], 神奈川県[かながわけん] 横浜市[よこはまし],
  新潟県[にいがたけん] 新潟市[にいがたし], 富山県[とやまけん] 富山市[とやまし],
  石川県[いしかわけん] 金沢市[かなざわし], 福井県[ふくいけん] 福井市[ふくいし],
  山梨県[やまなしけん] 甲府市[こうふし], 長野県[ながのけん] 長野市[ながのし],
  岐阜県[ぎふけん] 岐阜市[ぎふし], 静岡県[しずおかけん] 静岡市[しずおかし],
  愛知県[あいちけん] 名古屋市[なごやし], 三重県[みえけん] 津市[つし],
  滋賀県[しがけん] 大津市[おおつし], 京都府[きょうとふ] 京都市[きょうとし],
  大阪府[おおさかふ] 大阪市[おおさかし], 兵庫県[ひょうごけん] 神戸市[こうべし],
  奈良県[ならけん] 奈良市[ならし], 和歌山県[わかやまけん] 和歌山市[わかやまし],
  鳥取県[とっとりけん] 鳥取市[とっとりし], 島根県[しまねけん] 松江市[まつえし],
  岡山県[おかやまけん] 岡山市[おかやまし], 広島県[ひろしまけん] 広島市[ひろしまし],
  山口県[やまぐちけん] 山口市[やまぐちし], 徳島県[とくしまけん] 徳島市[とくしまし],
  香川県[かがわけん] 高松市[たかまつし], 愛媛県[えひめけん] 松山市[まつやまし],
  高知県[こうちけん] 高知市[こうちし], 福岡県[ふくおかけん] 福岡市[ふくおかし],
  佐賀県[さがけん] 佐賀市[さがし], 長崎県[ながさきけん] 長崎市[ながさきし],
  熊本県[くまもとけん] 熊本市[くまもとし], 大分県[おおいたけん] 大分市[おおいたし],
  宮崎県[みやざきけん] 宮崎市[みやざきし], 鹿児島県[かごしまけん] 鹿児島市[かごしまし],
  沖縄県[おきなわけん] 那覇市[なはし]`;

/** @param {import("./pictures.js").Picture[]} pictures */
const twins = (pictures) => pictures.map(({ emoji }) => [emoji, emoji]);

/**
 * A row for every two numbers from 1 to `last`.
 * @param {number} last
 * @param {(a: number, b: number) => string[]} row
 */
function table(last, row) {
  const numbers = Array.from({ length: last }, (_, index) => index + 1);
  return numbers.flatMap((a) => numbers.map((b) => row(a, b)));
}

const ROWS = {
  pictures: twins(PICTURES),
  animals: twins(THEMES.animals),
  food: twins(THEMES.food),
  vehicles: twins(THEMES.vehicles),
  nature: twins(THEMES.nature),
  things: twins(THEMES.things),
  kana: [...KANA].map((kana) => [kana, toKatakana(kana)]),
  // Not the loanwords, which a child should never see spelled in hiragana.
  hiragana: PICTURES.filter(({ ja }) => /^[ぁ-ゖ]+$/.test(ja)).map(({ emoji, ja }) => [emoji, ja]),
  english: PICTURES.map(({ emoji, en }) => [emoji, en]),
  alphabet: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => [letter, letter.toLowerCase()]),
  sums: table(10, (a, b) => [`${a}+${b}`, `${a + b}`]),
  kuku: table(9, (a, b) => [`${a}×${b}`, `${a * b}`]),
  prefectures: PREFECTURES.split(/,\s+/).map((row) => row.split(" ")),
};

/** @typedef {keyof typeof ROWS} BuiltInName */

/** Their titles are words, and depend on the language. @type {Deck[]} */
export const BUILT_IN = Object.entries(ROWS).map(([id, rows]) => ({
  id,
  title: "",
  rows: /** @type {Row[]} */ (rows),
  languages: ["", ""],
}));

/** @param {string} id */
export const builtInDeck = (id) => BUILT_IN.find((deck) => deck.id === id);
