// What the monkey chooses from.
import { readFileSync } from "node:fs";

export const weighted = (choices) =>
  choices.flatMap(([weight, choice]) => Array(weight).fill(choice));

export const INSIDE = weighted([
  [22, "card"],
  [42, "remembered"],
  [30, "wait"],
  [3, "control"],
  [2, "back"],
  [1, "hide"],
]);

export const KEYS = "Tab Shift+Tab Enter Space Escape ArrowLeft ArrowDown End s 1".split(" ");

export const SIZES = [
  { width: 360, height: 640 },
  { width: 240, height: 427 },
  { width: 640, height: 360 },
  { width: 1024, height: 768 },
];

export const ADDRESSES = [
  "",
  "?cards=10&players=human,master",
  "?mode=time-attack&cards=12&time=30",
  "?cards=12&pace=manual&players=human,easy,human",
  `?daily=${new Date().toLocaleDateString("sv")}`,
  "?daily=2099-01-01",
  "?relaxed=2026-01-01&lang=en",
  "?players=hard,master&cards=24",
  "?players=human,3kyu&cards=14&tries=3,1&again=yes,no&first=2",
  "?players=human,human,1dan,10kyu&cards=16&again=no&match=colour",
  "?players=human&cards=8&peek=3&faces=pictures&lang=ja-Hira",
  "?cards=6&layout=scattered&peek=5&pace=slow&lang=ja",
  "?players=human&deck=kuku&cards=6",
  "?deck=kuku&cards=8&faceup=yes",
  "?players=human,human&cards=8&faceup=yes&numbers=yes",
  "?cards=4&numbers=yes",
  "?cards=13",
  "?deck=unknown",
  "?mode=time-attack&deal=1#race=cut",
  "#decks",
  "#library",
  "#people",
  "#backup",
  "#dojo",
  "#call",
  "#call=cut",
  "?puzzle=3",
  "?puzzle=0",
  "#room",
  "#room=cut",
  "#class=cut",
];

export const ROOM_GAMES = [
  "faces=letters&cards=8",
  "cards=6&pace=manual",
  "deck=kuku&cards=6&players=human,human",
  "cards=8&peek=3&tries=2",
  "players=human,human&cards=8&faceup=yes",
];

export const LIST = "犬\tdog\n猫[ねこ]\tcat\n🍎\n<img src=x>\n3+4\t7\n2+5\t7";

export const TEXTS = [
  "さくら",
  "Ken",
  "",
  "2",
  "<img src=x>",
  "שלום",
  "\u200b",
  "👨‍👩‍👧".repeat(20),
  LIST,
  LIST,
  "a,b\nc,d\ne",
];

export const FILES = [
  ["records.json", "application/json", readFileSync("tests/fixtures/release/records.json")],
  ["list.tsv", "text/plain", Buffer.from(LIST)],
  ["photo.png", "image/png", readFileSync("web/public/icon-192.png")],
  ["broken.png", "image/png", Buffer.from("not a picture")],
].map(([name, type, bytes]) => ({ name, type, bytes: [...bytes] }));

const inEveryLanguage = (topic, name) =>
  Promise.all(
    ["ja", "en", "hira"].map(
      async (language) => (await import(`../../web/words/${language}/${topic}.js`))[topic][name],
    ),
  );

/** Of the buttons that the monkey has to know. */
export const LABELS = {
  undoLabels: await inEveryLanguage("decks", "undo"),
  eraseAllLabels: await inEveryLanguage("backup", "doEraseAll"),
};
