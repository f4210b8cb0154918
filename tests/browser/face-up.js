import { makeDeck } from "../../web/household/decks/deck.js";
import { encodeDeck } from "../../web/household/decks/payload.js";
import { expect } from "./support.js";

/** A link's fragment for a deck whose pairs can be told from their faces: "word 3" and "語 3". */
export async function numberedDeck(count) {
  const rows = Array.from({ length: count }, (_, row) => [`word ${row + 1}`, `語 ${row + 1}`]);
  return `#deck=${await encodeDeck(makeDeck("Unit 1", rows, ["en", "ja"]))}`;
}

/** The numbers of the pairs that are still to be taken, in order. */
export const openPairs = (game) =>
  game
    .cards("open")
    .evaluateAll((cards) =>
      cards
        .flatMap(({ dataset }) =>
          dataset.face.startsWith("word") ? Number(dataset.face.slice(5)) : [],
        )
        .sort((a, b) => a - b),
    );

/** Picks the front of one pair and the back of another, or of the same. */
export const match = (game, ...pairs) =>
  game.page.evaluate((all) => {
    for (const [front, back = front] of all.map((pair) => [pair].flat())) {
      for (const face of [`word ${front}`, `語 ${back}`])
        document.querySelector(`[data-face="${face}"]`).click();
    }
  }, pairs);

export async function mistake(game, front, back) {
  await match(game, [front, back]);
  await game.wait(2500);
}

/** Takes what is left of a round, and waits out the pause after it. */
export async function finishRound(game) {
  await expect(game.cards("open").first()).toBeVisible();
  await match(game, ...(await openPairs(game)));
  await game.wait(1000);
}

/** A screen's button, by a part of its name. */
export const tap = (game, name) => game.modal.getByRole("button", { name }).first().click();
