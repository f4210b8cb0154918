// Importing this completes every language.
import * as en from "./en/topics.js";
import * as hira from "./hira/topics.js";
import * as ja from "./ja/topics.js";
import { addTopics } from "./language.js";

addTopics({ ja, en, "ja-Hira": hira });
