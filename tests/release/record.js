// Wrote the transcript from the build of the release, commit c84995e. The transcript is frozen:
// this only shows what is in it. Usage: node tests/release/record.js FOLDER-OF-ENGINE.JS
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { brotliCompressSync } from "node:zlib";
import { call, TRANSCRIPT } from "./transcript.js";

const DECKS = ["cards=54", "cards=54&match=colour"].concat(
  [12, 24, 36, 52].flatMap((cards) =>
    ["", "&match=colour", "&faces=letters", "&faces=pictures"].map(
      (kind) => `cards=${cards}${kind}`,
    ),
  ),
);
const GAMES = [
  ...DECKS.map((deck, deal) => `${deck}&deal=${deal}`),
  "",
  "mode=time-attack",
  "mode=time-attack&time=30&cards=52",
  "mode=time-attack&time=none&faces=pictures",
  "mode=time-attack&players=hard",
  "daily=2026-12-25",
  "time=180&cards=36&pace=slow",
  "players=human&cards=24&deal=4294967295",
  "players=human&cards=12&pace=manual",
  "players=human,easy&faces=pictures&cards=12&pace=manual",
  "players=normal,human&cards=36&pace=slow",
  "players=human,hard&match=color&cards=24",
  "players=human,master",
  "players=master,human&faces=letters",
  "players=master,master&cards=24&pace=manual",
  "players=human,easy,master&cards=24",
  "players=human,human,normal,hard&cards=36",
  " PLAYERS = Human,HARD &amp;cards=12&utm_source=line&deal=042",
];
const BAD_ADDRESSES = [
  ...["mode=solo", "players=", "players=human,robot", "players=easy,easy,easy,easy,easy"],
  ...["faces=words", "cards=13", "cards=56", "match", "time=45", "pace=fast"],
  ...["deal=-1", "deal=4294967296", "deal=1&deal=2", "daily=2027-02-29", "daily=today"],
  ...["faces=letters&cards=54", "faces=pictures&match=colour"],
  ...["players=human,easy&time=60", "players=human,easy&mode=time-attack"],
  ...["daily=2026-12-25&cards=12", "daily=2026-12-25&deal=5", "x".repeat(16_385), 7, null],
];

const folder = resolve(process.argv[2]);
const { default: createModule } = await import(pathToFileURL(join(folder, "engine.js")));
const { Engine } = await createModule({
  instantiateWasm: (imports, receive) =>
    WebAssembly.instantiate(readFileSync(join(folder, "engine.wasm")), imports).then(
      ({ instance }) => receive(instance),
    ),
});

let seed = 1;
function below(limit) {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * limit);
}

function record(name, script) {
  const [engine, calls] = [new Engine(), []];
  script((method, ...args) => {
    const answer = call(Engine, engine, method, args);
    calls.push([method, args, answer]);
    return answer;
  });
  return { name, calls };
}

/** Mostly remembers what it has seen, and now and then makes a move that is refused. */
function play(ask, query) {
  const seen = new Map();
  ask("check", query);
  ask("start", query, 2026);
  ask("review");
  ask("viewTurn", 0);
  let view = ask("view");
  for (let step = 0; !view.over; step++) {
    view.cards.forEach(({ face }, card) => {
      if (face) seen.set(card, face.replace(/^[SHDC](?=\d)/, ""));
    });
    const inState = (state) => [...view.cards.keys()].filter((n) => view.cards[n].state === state);
    const [[up], down] = [inState("up"), inState("down")];
    const isPersons = view.phase === "picking" && view.setup.players[view.mover] === "human";
    if (below(20) === 0) ask("flip", below(view.cards.length));
    else if (view.awaitsDismissal || below(30) === 0) ask("dismiss");
    else if (!isPersons || below(4) === 0) ask("advance", view.wakeIn ?? 250 * below(8));
    else {
      const partners = down.filter((card) => seen.has(card) && seen.get(card) === seen.get(up));
      ask("flip", partners[below(partners.length * 1.2)] ?? down[below(down.length)]);
    }
    view = ask("view");
    if (step % 97 === 20) ask("load", ask("save"));
  }
  ask("flip", 0);
  ask("load", ask("save"));
  ask("review");
  for (const turn of [0, 1, view.turns - 1, view.turns + 1]) ask("viewTurn", turn);
}

function refuse(ask) {
  ask("start", "cards=12&deal=1", 1);
  ask("flip", 3);
  for (const query of BAD_ADDRESSES) {
    ask("check", query);
    ask("start", query, 1);
  }
  for (const method of ["flip", "advance", "viewTurn"]) {
    for (const argument of [-1, "1", null]) ask(method, argument);
  }
  for (const card of [3, 12, 1.5]) ask("flip", card);
  const save = ask("save");
  const altered = [save.slice(0, -9), save.replace(":3", ":4"), save.replace(" 1 ", " 99 ")];
  for (const bad of ["", "hello", 7, ...altered, "x".repeat(200_001)]) ask("load", bad);
  ask("view");
}

const scripts = [
  ...GAMES.map((query) => record(`?${query}`, (ask) => play(ask, query))),
  record("refusals", refuse),
];
writeFileSync(TRANSCRIPT, brotliCompressSync(JSON.stringify(scripts)));
