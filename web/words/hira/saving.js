export { saving } from "../ja/saving.js";
