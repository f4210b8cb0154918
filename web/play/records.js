import { Engine } from "../boot/started.js";
import { Archive } from "./archive.js";

/** The page's own. */
export const archive = new Archive(Engine);
