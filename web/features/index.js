// Every feature of the page. Deleting a folder and its line here leaves a working game, unless another
// feature imports it.

/** @type {Record<string, import("../table/table.js").Listing>} */
export const FEATURES = {
  decks: {
    load: () => import("./decks/index.js"),
    links: ["deck", "decks", "library"],
    games: ({ faces }) => faces === "deck" || faces === "pictures",
  },
  looks: { load: () => import("./looks/index.js") },
  characters: {
    load: () => import("./characters/index.js"),
    games: ({ hasComputer }, activity) => hasComputer || activity !== undefined,
    stored: ["animals"],
  },
  sitting: { load: () => import("./sitting/index.js"), stored: ["sittings", "setup"] },
  race: { load: () => import("./race/index.js"), links: ["race"] },
  records: { load: () => import("./records/index.js") },
  daily: { load: () => import("./daily/index.js") },
  room: { load: () => import("./room/index.js"), links: ["room", "relay"] },
  classroom: {
    load: () => import("./classroom/index.js"),
    links: ["class", "teacher", "handin"],
    stored: ["handIns"],
  },
  menu: { load: () => import("./menu/index.js") },
  opponents: { load: () => import("./opponents/index.js") },
  setup: { load: () => import("./setup/index.js") },
  child: { load: () => import("./child/index.js"), stored: ["children"] },
  study: { load: () => import("./study/index.js"), games: ({ faceup }) => faceup === "yes" },
  "big-screen": {
    load: () => import("./big-screen/index.js"),
    links: ["big"],
    games: ({ isClassic }) => !isClassic && innerWidth >= 960,
  },
  review: { load: () => import("./review/index.js") },
  share: { load: () => import("./share/index.js") },
  rules: { load: () => import("./rules/index.js") },
};
