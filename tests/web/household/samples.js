// One record of each collection, made to order. A sample names its people and its deck wherever the
// real thing would, so that removing one of them can be checked for a trace.
import { newRoom, withArrival } from "../../../web/features/room/protocol/changes.js";
import { sampleResult } from "../simulated-browser.js";

const RUN = { ms: 1000, turns: 12, pairs: 12, cleared: true };

const game = ({ number, person, other, lineage, title }) => ({
  id: `game-${number}`,
  at: number,
  save: "a save",
  seats: [{ person }, { person: other }],
  lineage,
  deckTitle: title,
  series: `path/${person}`,
});

const PHOTO = "data:image/jpeg;base64,AAAA";

const deck = ({ version, lineage, title }) => ({
  ...{ id: `d-${version}`, lineage, revised: version, title, languages: ["", ""] },
  rows: [[{ photoId: "0" }, title]],
});

const setWork = (revised) => ({
  terms: { deck: "d-unit", isFaceUp: true, first: 1, count: 2, size: 8, relay: "" },
  deck: {
    id: "d-unit",
    revised,
    title: "Unit",
    rows: [
      ["a", "b"],
      ["c", "d"],
    ],
  },
});

/**
 * By collection. Each is given `number`, which tells records apart; `version`, which tells two devices'
 * copies of one apart; `person`, `other` and `name`; and a deck's `lineage` and `title`.
 */
export const SAMPLES = {
  settings: ({ version }) => ({ key: "lang", value: version % 2 ? "en" : "ja" }),
  chore: ({ version }) => ({ chore: "backup", at: version }),
  person: ({ person, name, version }) => ({
    id: person,
    name,
    animal: version % 2 ? "cat" : null,
    age: null,
  }),

  saved: (given) => ({
    ...game(given),
    slot: `slot-${given.number}`,
    over: false,
    turns: given.version,
  }),
  series: ({ number, version, person, other, lineage }) => ({
    ...(number % 2
      ? { id: `path/${person}`, kind: "path", seats: [{ person }] }
      : {
          id: `s-${number}`,
          kind: "sitting",
          seats: [{ person }, { person: other }],
          deck: { id: lineage, lineage },
        }),
    asked: {},
    games: [
      { id: `g-${version}`, at: version, seats: [person, other], winners: [0], finished: true },
    ],
  }),
  "unsent-setup": ({ person }) => ({
    from: person,
    people: [person],
    wishes: { query: "", seats: [{ person }], typed: [], traits: {} },
  }),
  days: ({ person, version }) => ({ person, dates: [`2026-12-1${version % 10}`] }),
  belt: ({ person, version }) => ({ person, belt: version % 9, next: 9, winsNeeded: 2, wins: 0 }),
  puzzles: ({ person, version }) => ({ person, answered: [version], solved: [version] }),
  "sticker-scene": ({ person, version }) => ({ person, spots: { [version]: [1, 2] } }),

  results: ({ number, person, other, lineage, title }) =>
    sampleResult(number, {
      lineage,
      deckTitle: title,
      seats: [person, other].map((id) => ({ person: id, pairs: 6, recall: null })),
    }),
  replays: game,
  "damaged-results": ({ number }) => ({ key: `${number}` }),

  races: ({ number, version, person, other, lineage }) => ({
    ...{ person, lineage, code: `code-${number}`, at: version, query: `deck=${lineage}` },
    ...{ own: RUN, rival: RUN, outcome: "won", decidedBy: "time", friend: { person: other } },
  }),
  "first-attempts": ({ number, version, person, lineage }) => ({
    person,
    lineage,
    deal: `deck=${lineage}&deal=${number}`,
    code: `code-${version}`,
    at: version,
  }),

  "word-answers": ({ number, version, person, lineage }) => ({
    person,
    lineage,
    words: { [`row-${number % 3}`]: [208_001 + 10 * version] },
  }),
  "word-paces": ({ version, person, lineage }) => ({
    person,
    lineage,
    isLongDay: version % 2 === 0,
    exam: null,
  }),
  "word-rest": ({ version, person, lineage }) => ({ person, lineage, day: 1, restDays: version }),
  visit({ number, version, person, lineage, title }) {
    const [device, id] = ["0".repeat(12), "own"];
    const room = newRoom(id, { deck: { lineage, title } });
    return {
      ...{ secret: `${number}`, relay: "", device, at: version, tab: "", shown: null, left: [] },
      own: [{ id, person }],
      room: withArrival(room, { id, device, name: "", animal: "", strength: "" }),
      lent: [{ number: 1, lineage }],
    };
  },
  "room-decks": ({ number, lineage, title }) => ({
    secret: `${number}`,
    digest: "",
    lineage,
    text: title,
  }),

  decks: (given) => ({
    lineage: given.lineage,
    entries: [{ deck: deck(given), versions: [deck(given).id], isOwn: true, received: 0 }],
  }),
  "deck-drafts": ({ number, version, lineage, title }) => ({
    ...{ key: `draft-${number}`, stamp: `${version}`, tab: "" },
    draft: {
      ...{ lineage, revised: version, title, languages: ["", ""] },
      list: { text: title, chosen: {} },
      photoRows: [[{ photo: PHOTO }, title]],
    },
  }),
  "deck-copies": deck,
  "deck-photos": ({ number, lineage }) => ({ lineage, id: `${number}`, photo: PHOTO }),

  class: ({ number, version }) => ({
    id: `class-${number}`,
    name: `5-${version}`,
    pupils: [{ id: "a", number: "1", name: "Pupil", reading: "" }],
    spellings: { [`typed${version}`]: "a" },
  }),
  assignment: ({ number, version }) => ({
    ...setWork(version),
    keys: { id: `key-${number}`, secret: "secret" },
    classId: version % 2 ? `class-${number}` : "",
    name: `Week ${version}`,
    at: number,
  }),
  entry: ({ number, version }) => ({
    ...{
      assignment: `key-${number}`,
      sender: "sender",
      name: "Pupil",
      at: version,
      tries: version + 1,
    },
    marks: [{ number: version + 1, right: 2, misses: 0, ms: 1, missed: [] }],
  }),
  "class-notice": ({ number }) => ({
    assignment: `key-${number}`,
    relay: "",
    notice: "closed",
    senders: [],
  }),
  work: ({ number }) => ({
    ...{ task: `key-${number}`, keys: { id: `pupil-${number}`, secret: "secret" }, name: "Pupil" },
    ...{ attempts: [], at: 0, received: 0 },
  }),
  task: ({ number, version }) => ({ ...setWork(version), id: `key-${number}`, title: "Unit" }),
  "class-desk": ({ number }) => ({ pupil: `pupil-${number}` }),
};
