// A call's links. Each names the first deal and the seat of whoever is to open it, and one to catch
// up from also says how far its sender has come.
import { Engine } from "../../engine/index.js";
import { linkTo } from "../../platform/address.js";
import { codeIn } from "../../platform/framing.js";
import { language } from "../../words/language.js";
import { atGame, GUEST, MAKER, newCall, ownSeatIn, planOf } from "./call.js";

/** @import { Call } from "./call.js" */

/** @typedef {{ game: number, moves: string }} Position The game's number, and its replay code. */

/**
 * @param {Call} call
 * @param {string | null | undefined} deck Its payload, if it needs one.
 * @param {Position} [position]
 */
export function linkOf(call, deck, position) {
  const { query } = call.asked;
  const theirSeat = ownSeatIn(call) === MAKER ? GUEST : MAKER;
  // The seat comes last, so that no cut turns a link to catch up from into an invitation.
  return linkTo(language === "ja" ? query : `${query}&lang=${language}`, {
    deck,
    game: position && `${position.game}`,
    moves: position?.moves,
    call: `${theirSeat + 1}`,
  });
}

/**
 * @param {import("../../platform/address.js").Address} address
 * @returns {{ call: Call, position?: Position } | undefined} Undefined if it is cut or altered.
 */
export function callIn({ query, fragment }) {
  /** @param {string} name */
  const field = (name) => codeIn(fragment.get(name) ?? "");
  const seat = Number(field("call")[0]) - 1;
  const call = [MAKER, GUEST].includes(seat) && newCall(query, seat);
  if (!call) return undefined;
  if (!fragment.has("game") && !fragment.has("moves")) return { call };
  const game = Number(field("game"));
  const isGame = planOf(atGame(call, game)).number === game;
  return isGame ? { call, position: { game, moves: field("moves") } } : undefined;
}

/** @type {InstanceType<typeof Engine> | undefined} */
let reader;

/**
 * Plays a link's moves apart from the table.
 * @param {Call} call
 * @param {Position} position
 * @param {number[] | undefined} sides Of its deck.
 * @returns {string | undefined} The picture that they come to, if they are whole and of that game.
 */
export function pictureAt(call, { game, moves }, sides) {
  reader ??= new Engine();
  reader.start(planOf(atGame(call, game)).query, 0, sides);
  return "error" in reader.catchUp(moves) ? undefined : reader.callPicture();
}
