// A new language is a folder and a line here. Only the table's words in Japanese are in the page's
// first part.
import * as ja from "./ja/table.js";

export const FIRST_WORDS = ja.table;

export const LANGUAGES = {
  ja: { table: async () => ja, topics: () => import("./ja/topics.js") },
  en: { table: () => import("./en/table.js"), topics: () => import("./en/topics.js") },
  "ja-Hira": { table: () => import("./hira/table.js"), topics: () => import("./hira/topics.js") },
};
