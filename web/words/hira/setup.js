export { setup } from "../ja/setup.js";
