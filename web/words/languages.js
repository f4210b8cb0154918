// A new language is a folder and a line here. Only the table's words in Japanese are in the page's
// first part.
import * as ja from "./ja/table.js";

export const FIRST_WORDS = ja.table;

export const LANGUAGES = {
  ja: {
    table: async () => ja,
    cards: () => import("./ja/cards.js"),
    opponents: () => import("./ja/opponents.js"),
    topics: () => import("./ja/topics.js"),
  },
  en: {
    table: () => import("./en/table.js"),
    cards: () => import("./en/cards.js"),
    opponents: () => import("./en/opponents.js"),
    topics: () => import("./en/topics.js"),
  },
  "ja-Hira": {
    table: () => import("./hira/table.js"),
    cards: () => import("./hira/cards.js"),
    opponents: () => import("./hira/opponents.js"),
    topics: () => import("./hira/topics.js"),
  },
};
