// A deck on its way to the table, and in a link.
import { Engine } from "../../engine/index.js";
import {
  deckOfLink,
  findDeck,
  keepDeck,
  payloadOf,
  receiveDeck,
  sidesOf,
  sizedFor,
  titleOf,
  withNewestDeck,
} from "../../household/decks/index.js";
import { button } from "../../ui/controls.js";
import { showNotice } from "../../ui/notice.js";
import { loadTopics, words } from "../../words/language.js";
import { isolated } from "../../words/phrases.js";
import { facesOf } from "./faces/faces.js";
import { showOffer } from "./offer.js";

/** @import { Hooks, Table } from "../../table/index.js" */
/** @import { Deck } from "../../household/decks/index.js" */

/** Those that have been dealt in this visit, with their sides. @type {WeakMap<Deck, number[]>} */
const dealt = new WeakMap();

/** A write that fails is said by the table. @param {Deck} deck */
async function receive(deck) {
  const outcome = await receiveDeck(deck);
  if (outcome !== "updated" && outcome !== "beside") return;
  showNotice(() => words.decks.received[outcome](isolated(titleOf(deck))));
}

/** An old link plays its own words, and says so. @param {Table} table */
export async function offerNewer(table) {
  const { deck, view, seats, series } = table.game;
  if (!deck || series) return;
  const choice = await withNewestDeck({ query: view.setup.baseQuery, seats, deck });
  if (!choice.deck || choice.deck.id === deck.id || choice.deck.revised < deck.revised) return;
  if (table.game.deck !== deck) return;
  showOffer(
    () => words.decks.oldLink,
    () => button(words.decks.playNewer, () => table.deal(choice)),
  );
}

/**
 * A face-up game with no size of its own takes the one that its words allow.
 * @param {import("../../platform/address.js").Address} address
 * @param {Deck} [linked]
 */
async function sizeOfLink({ query, names }, linked) {
  const { setup } = Engine.check(linked ? Engine.edit(query, "deck", linked.id) : query);
  if (setup?.faces !== "deck" || setup.faceup !== "yes" || names.includes("cards"))
    return undefined;
  // Sizing needs the whole engine, which has come once the topics have.
  await loadTopics();
  const deck = linked ?? (await findDeck(setup.deck));
  return deck ? { query: sizedFor(deck, Engine.edit(query, "deck", deck.id)) } : undefined;
}

/** @type {Hooks["readLink"]} */
export async function readLink(address) {
  const payload = address.fragment.get("deck");
  if (payload === null) return sizeOfLink(address);
  const { deck, error } = await deckOfLink(payload);
  if (!deck) return error;
  // A reload would bring back a deck that has been deleted since.
  if (!address.isReload) receive(deck);
  return { deck, ...(await sizeOfLink(address, deck)) };
}

/** @type {Hooks["cardsFor"]} */
export async function cardsFor({ faces, deck: id }, given) {
  if (faces === "pictures") return { faces: facesOf() };
  if (faces !== "deck") return undefined;
  const deck = given ?? (await findDeck(id));
  if (!deck) return () => words.decks.missing;
  if (!dealt.has(deck)) {
    dealt.set(deck, sidesOf(deck));
    keepDeck(deck);
  }
  const [deckTitle, sides] = [titleOf(deck), dealt.get(deck)];
  return { faces: facesOf(deck), deck, deckTitle, sides, payload: await payloadOf(deck) };
}
