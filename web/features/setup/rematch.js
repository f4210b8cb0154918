import { Engine } from "../../engine/index.js";
import { archive } from "../records/index.js";
import { Draft } from "./draft.js";

/**
 * Keeps an evening even: a seat that is ぴったり, and a handicap that is おまかせ, follow the ranks as
 * the last game left them.
 * @param {Pick<Draft, "seats" | "ages" | "evensUp">} chosen
 * @returns {import("../../table/table.js").Rematch}
 */
export const evenRematch =
  ({ seats, ages, evensUp }) =>
  async ({ view: { setup }, typedNames: names, deck }) => {
    const draft = new Draft(Engine, { setup, names, deck }, () => {});
    draft.learn({ people: await archive.people(), seats, ages, evensUp });
    const { first } = Engine.check(setup.rematchQuery).setup ?? setup;
    draft.choose("first", first);
    return draft.setup.query;
  };
