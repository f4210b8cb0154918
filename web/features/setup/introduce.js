import { addPerson, changePerson } from "../../household/people.js";
import { dressSeat } from "../../household/seats.js";

/** @import { Age } from "../../household/people.js" */
/** @import { Sitting } from "../../household/series.js" */

/**
 * A draft's sitting, once its newcomers are people, and its ages and animals are kept with them.
 * @param {Pick<import("./draft.js").Draft, "seating" | "sitting">} draft
 * @returns {Sitting}
 */
export function introduce({ seating, sitting }) {
  const animals = sitting.seats.map((_, place) => seating.traitsOf(place).animal);
  const seats = sitting.seats.map((seat, place) => {
    if (seat.computer || seat.guest) return seat;
    const { name, strength, ...rest } = seat;
    const person = seat.person ?? (name ? addPerson({ name }).id : undefined);
    if (animals[place] !== undefined) dressSeat({ person }, place, animals[place]);
    if (!person) return seat;
    if (strength) changePerson(person, { age: /** @type {Age} */ (strength) });
    return { ...rest, person };
  });
  return { ...sitting, seats };
}
