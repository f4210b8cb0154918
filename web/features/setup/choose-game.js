import { Engine } from "../../engine/index.js";
import { plainSitting } from "../sitting/index.js";
import { wishesOf } from "./draft.js";
import { Form } from "./form.js";
import { draftOf, openForm } from "./screen.js";

/** @import { Setup } from "../../engine/engine.js" */
/** @import { Table } from "../../table/index.js" */
/** @import { Deck } from "../../household/decks/index.js" */

/**
 * The setup for another feature's use. It deals and stores nothing.
 * @param {Table} table
 * @param {object} asked
 * @param {() => string} asked.title
 * @param {() => string} asked.button
 * @param {{ query: string, names?: string[], deck?: Deck }} asked.from
 * @param {boolean} [asked.fixedSeats] Who plays is not asked.
 * @param {(game: { query: string, names: string[], deck?: Deck }) => unknown} asked.chosen Any
 *   handicap and rank have been worked out.
 */
export async function chooseGame(table, { from, chosen, ...frame }) {
  const setup = /** @type {Setup} */ (Engine.check(from.query).setup);
  const draft = await draftOf(wishesOf(plainSitting(setup, []), from.names ?? []), from.deck);
  const screen = openForm(new Form(table, draft), {
    ...frame,
    chosen({ setup: { query } }) {
      screen.close();
      chosen({ query, names: draft.seating.names, deck: draft.deck });
    },
  });
}
