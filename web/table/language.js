import { chosenLanguage } from "../platform/preferences.js";
import { redrawNotice, showNotice } from "../ui/notice.js";
import { redrawScreen } from "../ui/stack.js";
import { languageNamed, setLanguage, words } from "../words/language.js";
import { problemText } from "../words/phrases.js";
import { redrawPanel } from "./view/panel.js";

/** @import { Address } from "../platform/address.js" */
/** @import { Language } from "../words/language.js" */

/** @param {Language} language */
export async function showLanguage(language) {
  await setLanguage(language);
  // Setting it restyles the whole page, even to the same value.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  document.title = words.pageTitle;
  redrawNotice();
  redrawPanel();
  redrawScreen();
}

/** The one that an address asks for, or else the one chosen before. @param {Address} address */
export function languageFor({ languages }) {
  const asked = languages.length === 1 ? languageNamed(languages[0]) : undefined;
  return asked ?? languageNamed(chosenLanguage.get()) ?? "ja";
}

/** Says so if an address asks for no language that there is, or for two. @param {Address} address */
export function checkLanguage({ languages }) {
  const error = languages.every(languageNamed)
    ? languages.length > 1 && "given-twice"
    : "bad-value";
  if (error) showNotice(() => problemText({ error, parameter: "lang" }));
}
