import { Engine } from "../../engine/index.js";
import { Archive } from "./records.js";

/** The page's own. */
export const archive = new Archive(Engine);
