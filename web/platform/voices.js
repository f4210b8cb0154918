// Which of a device's voices should speak a language. Neither their order nor `default` will do:
// Apple lists its novelty voices first, and WebKit marks every voice as the default.

/** @typedef {{ name?: string, voiceURI?: string, lang: string, default?: boolean }} Voice */

/** Apple's jokes and old synthesisers. Their names are translated, but Safari's addresses are not. */
const UNNATURAL =
  /eloquence|speech\.synthesis\.voice|espeak|\b(albert|(bad|good) news|bahh|bells|boing|bubbles|cellos|eddy|flo|fred|grand[mp]a|jester|junior|kathy|organ|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\b/i;
const NATURAL = /premium|enhanced|natural|\b(samantha|kyoko)\b/i;

/** The two-letter code, also for Firefox on Android's `eng-US-f000`. @param {string} tag */
function languageOf(tag) {
  const [code] = /^[a-z]{2,3}(?![a-z])/i.exec(tag) ?? ["und"];
  return new Intl.Locale(code).language;
}

/**
 * @param {string} tag
 * @param {string} region Two letters, which Android may spell with three: `USA`, `CHN`.
 */
const isFrom = (tag, [first, second]) => new RegExp(`[-_]${first}[a-z]?${second}`, "i").test(tag);

/**
 * A natural voice, of the tag's region or else of the language's main one.
 * @template {Voice} V
 * @param {V[]} voices
 * @param {string} tag
 * @returns {V | undefined}
 */
export function bestVoice(voices, tag) {
  const language = languageOf(tag);
  const [known] = /^\w+-([A-Z]{2}|[A-Z][a-z]{3})$/.exec(tag) ?? [language];
  const { region = "" } = new Intl.Locale(known).maximize();
  /** Each quality outweighs all those after it. @param {V} voice */
  const merit = ({ name, voiceURI, lang, default: isDefault }) => {
    const names = `${name} ${voiceURI}`;
    const qualities = [
      !UNNATURAL.test(names),
      isFrom(lang, region),
      NATURAL.test(names),
      isDefault,
    ];
    return qualities.reduce((sum, has) => 2 * sum + (has ? 1 : 0), 0);
  };
  return voices
    .filter(({ lang }) => languageOf(lang) === language)
    .sort((a, b) => merit(b) - merit(a))[0];
}
