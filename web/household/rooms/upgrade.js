// Version 1 of a room, in which the maker's device kept the seats. A device or a relay may still hold one.
import { Engine } from "../../engine/index.js";

/** @import { Setup } from "../../engine/engine.js" */
/** @import { Game, Room, Rules } from "./room.js" */

/** Only the tally was kept. @param {any} old @returns {Game} */
function upgradedGame({ score, ...game }) {
  const { players } = setupIn(game.save);
  const ids = idsOf(players.map((player, seat) => game.seats[seat] ?? player));
  /** @type {number[]} */
  const wins = score?.all.wins ?? [];
  const past = wins.map((times, seat) => ({
    query: null,
    seats: [ids[seat]],
    winners: [0],
    times,
  }));
  return { ...game, past: past.filter(({ times }) => times > 0), changed: null };
}

/** @param {string} save */
const setupIn = (save) => /** @type {{ setup: Setup }} */ (Engine.inspect(save)).setup;

/** @param {string[]} keys People's ids, and computers' levels. */
const idsOf = (keys) =>
  Engine.seatIds(
    keys.map((key) => (/^[\da-f]{13,}$/.test(key) ? { guest: key } : { computer: key })),
  );

/** @param {{ query: string, seats: string[], deck?: any }} old @returns {Rules} */
function upgradedRules({ query, seats, deck }) {
  const { tries, again } = /** @type {Setup} */ (Engine.check(query).setup);
  const ids = seats.length > 0 ? idsOf(seats) : [];
  return {
    query,
    evensUp: false,
    since: 0,
    deck: deck ? { lineage: deck.lineage, title: deck.title } : null,
    terms: ids.map((id, seat) => ({ id, tries: tries[seat], again: again[seat] })),
  };
}

/** @param {any} game */
function rulesOf(game) {
  if (!game) return { query: "", seats: [] };
  const { query, players } = setupIn(game.save);
  return { query, seats: players.map((player, seat) => game.seats[seat] ?? player) };
}

/**
 * Every device makes the same of it.
 * @param {any} old
 * @param {any} [rules] Only the maker had them, so her copy outranks the others.
 * @returns {Room | undefined} Undefined for a damaged one.
 */
export function upgradedRoom(old, rules) {
  try {
    /** @type {Record<"people" | "games", any[]> & { plan: any & { seats: any[] }, wanted: number }} */
    const { plan, people, games, wanted } = old;
    const last = games.at(-1);
    /** @type {{ person?: string, computer?: string }[]} */
    const seats = plan.seats;
    const seated = [...seats.map(({ person }) => person), ...(last?.seats ?? [])];
    return {
      plan: {
        revision: plan.revision + (rules ? 1 : 0),
        dealer: `${plan.maker}0`,
        rules: upgradedRules(rules ?? rulesOf(last)),
        computers: seats.flatMap(({ computer }) => computer ?? []),
        removed: people.filter(({ device }) => plan.removed.includes(device)).map(({ id }) => id),
      },
      people: people.map((person) => ({
        ...person,
        strength: "",
        queued: !last || seated.includes(person.id) ? person.arrival + 1 : 0,
      })),
      games: games.map(upgradedGame),
      reached: [],
      erased: [],
      wanted,
    };
  } catch {
    return undefined;
  }
}
