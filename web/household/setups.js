// A setup that was closed before Start is as it was left, the next time that it opens on the same game.
import { isText, isTextList, shaped } from "../platform/shapes.js";
import { isSeats } from "./seats.js";
import { LocalCollection } from "./store/index.js";

/** @import { Seat } from "./seats.js" */

/** @typedef {Pick<Seat, "tries" | "again" | "animal"> & { age?: import("./people.js").Age }} Traits */

/**
 * @typedef {object} Wishes
 * @property {string} query
 * @property {boolean} evensUp
 * @property {Seat[]} seats Who has been chosen for each, by face or from the computers.
 * @property {string[]} typed By seat. One that is taken away keeps its name, for when it comes back.
 * @property {Record<string, Traits>} traits By person, by a newcomer's name, or else by seat.
 */

/** @type {LocalCollection<{ from: string, wishes: Wishes, people: string[] }>} */
export const unsentSetups = new LocalCollection({
  name: "unsent-setup",
  keyOf: () => "last",
  isValid: shaped({
    from: isText,
    people: isTextList,
    wishes: shaped({ query: isText, seats: isSeats, typed: isTextList, traits: shaped({}) }),
  }),
  withPeople: (unsent, heirOf) =>
    unsent.people.every((id) => heirOf(id) === id) ? unsent : undefined,
  keptForDays: 7,
  isBackedUp: () => false,
});
