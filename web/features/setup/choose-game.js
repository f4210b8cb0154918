import { wishesOf } from "./draft.js";
import { Form } from "./form.js";
import { introduce } from "./introduce.js";
import { draftOf, openForm } from "./screen.js";

/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Sitting } from "../../household/series.js" */
/** @import { Table } from "../../table/index.js" */

/**
 * The setup for another feature's use. It deals nothing.
 * @param {Table} table
 * @param {object} asked
 * @param {() => string} asked.title
 * @param {() => string} asked.button
 * @param {Pick<Sitting, "seats" | "asked">} asked.from
 * @param {Deck} [asked.deck] The one that it names, if that may not have been kept.
 * @param {boolean} [asked.fixedSeats] Who plays is not asked.
 * @param {(sitting: Sitting, deck: Deck | undefined) => unknown} asked.chosen
 * @param {() => void} [asked.closed]
 */
export async function chooseGame(table, { from, deck, chosen, ...frame }) {
  const draft = await draftOf(wishesOf(from), deck);
  const screen = openForm(new Form(table, draft), {
    ...frame,
    chosen() {
      chosen(introduce(draft), draft.deck);
      screen.close();
    },
  });
}
