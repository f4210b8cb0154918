// Importing this completes every language.
import * as en from "./en/topics.js";
import { table } from "./hira/table.js";
import * as hira from "./hira/topics.js";
import * as ja from "./ja/topics.js";
import { addWords } from "./language.js";

addWords({ ja, en, "ja-Hira": { ...table, ...hira } });
