import { buildPage } from "./lib/builds.js";
import { NEEDS, setUp } from "./lib/set-up.js";

await setUp(...NEEDS.page);
await buildPage();
