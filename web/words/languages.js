// A new language is a folder and a line here. The table's words are in the page's first part, and
// the features' come with the first feature.
import { table as en } from "./en/table.js";
import { table as hira } from "./hira/table.js";
import { table as ja } from "./ja/table.js";

export const LANGUAGES = {
  ja: { table: ja, topics: () => import("./ja/topics.js") },
  en: { table: en, topics: () => import("./en/topics.js") },
  "ja-Hira": { table: hira, topics: () => import("./hira/topics.js") },
};
