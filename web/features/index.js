// Every feature of the page. Deleting a folder and its line here leaves a working game, unless another
// feature imports it.
import { everyone, people } from "../household/people.js";
import { seatAnimals } from "../household/seats.js";
import { seriesOfKind } from "../household/series.js";
import { dueWords } from "../household/study/due.js";
import { keysStartingWith } from "../platform/store.js";
import { wayToDojo } from "./dojo/offer.js";

/** @param {string} kind */
const hasSeries = (kind) => () => seriesOfKind(kind).length > 0;

/** @type {Record<string, import("../table/table.js").Listing>} */
export const FEATURES = {
  decks: {
    load: () => import("./decks/index.js"),
    words: "cards",
    links: ["deck", "decks", "library"],
    games: ({ faces }) => faces === "deck" || faces === "pictures",
  },
  characters: {
    load: () => import("./characters/index.js"),
    words: "opponents",
    games: ({ hasComputer }, series) => hasComputer || series !== undefined,
    isWanted: () => seatAnimals.get().some(Boolean) || everyone().some(({ animal }) => animal),
  },
  sitting: {
    load: () => import("./sitting/index.js"),
    kinds: ["sitting"],
    isWanted: hasSeries("sitting"),
  },
  child: {
    load: () => import("./child/index.js"),
    kinds: ["path"],
    games: (_, series) =>
      !!series?.seats.some(({ person }) => people.get(`${person}`)?.age === "small-child"),
    isWanted: hasSeries("path"),
  },
  call: { load: () => import("./call/index.js"), links: ["call"], kinds: ["call"] },
  race: { load: () => import("./race/index.js"), links: ["race"] },
  records: { load: () => import("./records/index.js") },
  people: { load: () => import("./people/index.js"), links: ["people"] },
  backup: { load: () => import("./backup/index.js"), links: ["backup"] },
  room: { load: () => import("./room/index.js"), links: ["room", "relay"], kinds: ["room"] },
  dojo: {
    load: () => import("./dojo/index.js"),
    words: "opponents",
    links: ["dojo"],
    kinds: ["dojo"],
    isWanted: hasSeries("dojo"),
    offer: wayToDojo,
  },
  today: { load: () => import("./today/index.js"), links: ["daily", "relaxed", "today"] },
  puzzle: { load: () => import("./puzzle/index.js"), links: ["puzzle"], kinds: ["puzzle"] },
  classroom: {
    load: () => import("./classroom/index.js"),
    links: ["class", "teacher", "handin", "classes", "term", "lesson"],
    kinds: ["class", "class-door"],
    isWanted: () => ["work:", "class-notice:"].some((start) => keysStartingWith(start).length > 0),
  },
  menu: { load: () => import("./menu/index.js") },
  setup: { load: () => import("./setup/index.js") },
  study: {
    load: () => import("./study/index.js"),
    kinds: ["words", "drill"],
    games: ({ faceup }) => faceup === "yes",
    isWanted: () => dueWords().length > 0,
  },
  "big-screen": {
    load: () => import("./big-screen/index.js"),
    links: ["big"],
    games: ({ isClassic }) => !isClassic && innerWidth >= 960,
  },
  review: { load: () => import("./review/index.js") },
  share: { load: () => import("./share/index.js") },
  rules: { load: () => import("./rules/index.js") },
};
