export { records } from "../ja/records.js";
