export { characters } from "./characters.js";
export { dojo } from "./dojo.js";
export { people } from "./people.js";
export { sayings } from "./sayings.js";
