// A device for the decks' tests, and a way to read its library.
import { libraryDecks } from "../../../../web/household/decks/find.js";
import { atHand } from "../../../../web/household/decks/storage/in-use.js";
import { browser, freshBrowser } from "../../simulated-browser.js";

// No two versions are made in the same millisecond.
Date.now = () => ++browser.now;

/** What only this visit knew is forgotten. */
export const nextVisit = () => atHand.clear();

export function freshStorage(keys, databases) {
  nextVisit();
  return freshBrowser(keys, databases);
}

export const photo = (data) => ({ photo: `data:image/jpeg;base64,${data}` });

/** Each deck as "title: front front…", in order of title. */
export const shelf = async () =>
  (await libraryDecks())
    .map(
      ({ title, rows }) =>
        `${title}: ${rows.map(([front]) => (front.photo ? "photo" : front)).join(" ")}`,
    )
    .sort();
