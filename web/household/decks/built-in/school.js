// What primary English teaches besides the names of things. A picture of these would not say enough
// by itself, so each has its Japanese. Deal numbers make the rows and their order permanent.
import { PICTURES } from "./pictures.js";

/**
 * @param {string} list
 * @returns {[cue: string, english: string][]}
 */
const pictured = (list) =>
  list.split(/,\s+/).map((entry) => {
    const [emoji, ja, ...en] = entry.split(" ");
    return [`${emoji}\n${ja}`, en.join(" ")];
  });

/**
 * @param {string} list
 * @param {(index: number) => string} cueOf
 * @returns {[cue: string, english: string][]}
 */
const inOrder = (list, cueOf) => list.split(/,\s+/).map((word, index) => [cueOf(index), word]);

const DAYS = ["にち", "げつ", "か", "すい", "もく", "きん", "ど"];

export const SCHOOL_THEMES = {
  colours:
    pictured(`🔴 あか red, 🔵 あお blue, 🟡 きいろ yellow, 🟢 みどり green, 🟠 オレンジ orange,
    🟣 むらさき purple, 🌸 ピンク pink, 🟤 ちゃいろ brown, ⚫ くろ black, ⚪ しろ white`),
  numbers: inOrder(
    `one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
    fifteen, sixteen, seventeen, eighteen, nineteen, twenty`,
    (index) => `${index + 1}`,
  ),
  days: inOrder(
    "Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday",
    (index) => `${"日月火水木金土"[index]}曜日[${DAYS[index]}ようび]`,
  ),
  months: inOrder(
    `January, February, March, April, May, June, July, August, September, October, November,
    December`,
    (index) => `${index + 1}月`,
  ),
  weather: pictured(`🌞 はれ sunny, ☁️ くもり cloudy, ☔ あめ rainy, ⛄ ゆき snowy, 🍃 かぜ windy,
    ⛈️ あらし stormy, 🌫️ きり foggy, 🥵 あつい hot, 🥶 さむい cold, 😊 あたたかい warm`),
  subjects:
    pictured(`📖 こくご Japanese, 📐 さんすう math, 🔬 りか science, 🌏 しゃかい social studies,
    🔤 えいご English, 🎵 おんがく music, 🎨 ずこう arts and crafts, 🏃 たいいく P.E.,
    🍳 かていか home economics, 💗 どうとく moral education, 🖌️ しょしゃ calligraphy`),
  jobs: pictured(`👩‍🏫 せんせい teacher, 👩‍⚕️ いしゃ doctor, 💉 かんごし nurse, 🐕 じゅうい vet,
    👨‍🍳 コック cook, 🥖 パンや baker, 💐 はなや florist, 👨‍🌾 のうか farmer,
    👮 けいさつかん police officer, 👩‍🚒 しょうぼうし firefighter, 👨‍✈️ パイロット pilot,
    👩‍🚀 うちゅうひこうし astronaut, 🚌 うんてんし bus driver, 👩‍🎤 かしゅ singer, 👨‍🎨 がか artist,
    👩‍🔬 かがくしゃ scientist, ⚽ サッカーせんしゅ soccer player, ⚾ やきゅうせんしゅ baseball player`),
};

const BY_WORD = new Map([
  ...Object.values(SCHOOL_THEMES)
    .flat()
    .map(([cue, word]) => /** @type {const} */ ([word.toLowerCase(), cue])),
  ...PICTURES.map(({ emoji, en }) => /** @type {const} */ ([en, emoji])),
]);

/**
 * The side that a built-in deck pairs with an English word, in the singular or the plural.
 * @param {string} english
 */
export function pictureFor(english) {
  const word = english
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^(an?|the) /, "");
  const singulars = [
    word.replace(/s$/, ""),
    word.replace(/(?<=[hosx])es$/, ""),
    word.replace(/ies$/, "y"),
  ];
  const plurals = [`${word}s`, word.replace(/y$/, "ies")];
  return [word, ...singulars, ...plurals].map((form) => BY_WORD.get(form)).find(Boolean);
}
