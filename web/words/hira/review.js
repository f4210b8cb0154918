export { review } from "../ja/review.js";
