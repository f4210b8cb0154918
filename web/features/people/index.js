// A name is a person.

/** @import { Player } from "../../engine/engine.js" */
/** @import { Result, Seat } from "../records/types.js" */

/** Whoever plays unnamed, with no other person at the table. */
export const YOU = "";
const NAMES_OF_YOU = ["あなた", "You"];

const MOST_CHARACTERS = 20;

/** A name as it is kept: empty if nothing in it can be seen. @param {string} typed */
export function cleanName(typed) {
  if (/^[\s\p{C}\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(typed)) return "";
  const characters = [...new Intl.Segmenter().segment(typed.normalize("NFC").trim())];
  return characters
    .slice(0, MOST_CHARACTERS)
    .map(({ segment }) => segment)
    .join("")
    .trim();
}

/** @param {string} typed */
export function personNamed(typed) {
  const name = typed.normalize("NFC").trim();
  return NAMES_OF_YOU.includes(name) ? YOU : name;
}

/**
 * Who sits in each seat. Null is a computer, someone unnamed among several, or a name's second seat.
 * @param {Player[]} players
 * @param {string[]} typedNames
 */
export function personsOf(players, typedNames) {
  const isAlone = players.filter((player) => player === "human").length === 1;
  return players
    .map((player, seat) => {
      const typed = typedNames[seat]?.trim() ?? "";
      return player === "human" && (typed || isAlone) ? personNamed(typed) : null;
    })
    .map((person, seat, persons) => (persons.indexOf(person) === seat ? person : null));
}

/**
 * The result with one person's seat given to another or, for null, to nobody.
 * @param {Result} result
 * @param {string} from
 * @param {string | null} to
 * @returns {Result}
 */
export function reseated(result, from, to) {
  const { seats } = result;
  if (!seats?.some(({ person }) => person === from)) return result;
  const isNobody = to === null || seats.some(({ person }) => person === to);
  const change = isNobody ? { person: null, recall: null } : { person: to };
  return {
    ...result,
    seats: seats.map((seat) => (seat.person === from ? { ...seat, ...change } : seat)),
  };
}

/**
 * The same for names as they were typed.
 * @param {string[]} names
 * @param {string} from
 * @param {string | null} to
 */
export const renamed = (names, from, to) =>
  names.map((name) => (name && personNamed(name) === from ? (to ?? "") : name));

const noTally = () => ({ won: 0, lost: 0, drawn: 0 });

/**
 * @param {ReturnType<typeof noTally>} tally
 * @param {Seat} own
 * @param {Seat[]} others
 */
function count(tally, own, others) {
  const lead = own.pairs - Math.max(...others.map(({ pairs }) => pairs));
  tally[lead > 0 ? "won" : lead < 0 ? "lost" : "drawn"]++;
}

/**
 * One person's games: how many, how those with others went, and who took more pairs when they met
 * each other person.
 * @param {string} name
 * @param {Result[]} results Oldest first.
 */
export function careerOf(name, results) {
  const career = {
    games: 0,
    tally: noTally(),
    /** @type {Map<string, ReturnType<typeof noTally>>} */
    against: new Map(),
  };
  for (const { seats = [] } of results) {
    const own = seats.find(({ person }) => person === name);
    if (!own) continue;
    career.games++;
    const others = seats.filter((seat) => seat !== own);
    if (others.length > 0) count(career.tally, own, others);
    for (const other of others) {
      if (other.person === null) continue;
      const tally = career.against.get(other.person) ?? noTally();
      count(tally, own, [other]);
      career.against.set(other.person, tally);
    }
  }
  return career;
}
