import { secondPart } from "../boot/second-part.js";
import { Engine } from "../engine/index.js";
import { lastChoice } from "../platform/preferences.js";
import { isTextList } from "../platform/shapes.js";
import { showNotice } from "../ui/notice.js";
import { words } from "../words/language.js";
import { problemText } from "../words/phrases.js";

/** @import { App } from "./app.js" */

/**
 * A reload keeps the names on the table. A new visit gets those last typed for its setup, but the
 * plain duel opens plain.
 * @param {string} query
 */
function namesFor(query) {
  if (isTextList(history.state?.names)) return history.state.names;
  const last = lastChoice.get();
  const asked = last && Engine.check(query).setup?.baseQuery;
  return asked && Engine.check(last.query).setup?.baseQuery === asked ? last.names : [];
}

/**
 * Deals the game that an address asks for or, saying why, the plain duel.
 * @param {App} app
 * @param {import("../platform/address.js").Address} address
 */
export async function openAddress(app, { query, names, languageProblem, fragment }) {
  const payload = fragment.get("deck");
  // Chat apps break long lines, and take the punctuation after a link for part of it.
  const race = fragment.get("race")?.replace(/\s|[^\w\s].*/g, "") ?? null;
  const { deck, error } = payload === null ? {} : await (await secondPart()).deckOfLink(payload);
  const trouble = error ?? (await app.dealer.open({ query, names: namesFor(query), deck, race }));
  if (trouble) {
    await app.dealer.open({ query: "" });
    showNotice(() => trouble() + words.link.fallback);
  } else if (race !== null || names.includes("race")) {
    (await secondPart()).checkRace(app);
  }
  if (languageProblem) showNotice(() => problemText({ error: languageProblem, parameter: "lang" }));
  if (fragment.has("decks")) (await secondPart()).openEditor(app);
}
