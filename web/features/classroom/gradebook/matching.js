// Finding a pupil on the class list by what she typed. Whatever takes a guess is left to the teacher.
import {
  hasKanji,
  isKana,
  isSameNumber,
  partsOf,
  plain,
  withNumberAnywhere,
  withNumbers,
} from "../../../household/classes/index.js";

/** @import { Pupil } from "../../../household/classes/index.js" */

/**
 * @typedef {object} Match
 * @property {Pupil} [sure]
 * @property {Pupil[]} likely What to offer the teacher, if nobody is sure.
 * @property {boolean} [isShared] Several pupils could rightly have typed it.
 */

/** @param {string} name */
const scriptOf = (name) => (hasKanji(name) ? "kanji" : isKana(name) ? "kana" : "letters");

/** Every way to write all or part of a name, in either order. @param {string} name */
function spellingsOf(name) {
  const parts = partsOf(name);
  const turned = parts.map((_, at) => [...parts.slice(at), ...parts.slice(0, at)].join(""));
  return { whole: turned, part: [...parts, `${parts[0]}${parts.at(-1)}`] };
}

/** @param {Pupil} pupil @param {string} number */
function lineOf(pupil, number) {
  const names = [pupil.name, pupil.reading].filter(Boolean);
  const spellings = names.map(spellingsOf);
  const whole = spellings.flatMap((one) => one.whole);
  const parts = spellings.flatMap((one) => one.part);
  return {
    pupil,
    number,
    /** @param {string} name Plain, as are the others. */
    isWholly: (name) => whole.includes(name),
    /** @param {string} name */
    isCalled: (name) => whole.includes(name) || parts.includes(name),
    /** @param {string} name */
    resembles: (name) =>
      [...whole, ...parts].some((own) => own.includes(name) || name.includes(own)),
    /** 遠藤 with no reading may be えんどう, or anything else in kana. @param {string} name */
    cannotTell: (name) => !names.some((own) => scriptOf(own) === scriptOf(name)),
  };
}

/** @typedef {ReturnType<typeof lineOf>} Line */

/** Whether the list bears out the name that she typed, if she typed one. @param {Pupil} pupil @param {string} typed */
export function isBorneOut(pupil, typed) {
  const { name } = withNumberAnywhere(typed);
  return !name || [name, typed].map(plain).some(lineOf(pupil, "").isCalled);
}

/** @param {Line[]} lines */
const pupilsOn = (lines) => [...new Set(lines)].map(({ pupil }) => pupil);

/** @param {Line[]} lines @returns {Match} */
const onlyOf = (lines) =>
  lines.length === 1
    ? { sure: lines[0].pupil, likely: [] }
    : { likely: pupilsOn(lines), isShared: lines.length > 1 };

/** @param {Line[]} lines @param {string} name @returns {Match} */
function byName(lines, name) {
  const called = lines.filter((line) => line.isCalled(name));
  if (called.length === 0)
    return { likely: pupilsOn(lines.filter((line) => line.resembles(name))) };
  // はると is one pupil's given name, and may be how another's kanji are read.
  const mayBeAnother =
    isKana(name) &&
    !called[0].isWholly(name) &&
    lines.some((line) => line.cannotTell(name) && hasKanji(line.pupil.name));
  return mayBeAnother ? { likely: pupilsOn(called), isShared: called.length > 1 } : onlyOf(called);
}

/**
 * @param {Line[]} lines
 * @param {Line[]} numbered Those with the number that she gave.
 * @param {string} name
 * @returns {Match}
 */
function byBoth(lines, numbered, name) {
  const agreeing = numbered.filter((line) => line.isCalled(name));
  if (agreeing.length > 0) return onlyOf(agreeing);
  const called = lines.filter((line) => line.isCalled(name));
  const possible = numbered.filter((line) => line.resembles(name) || line.cannotTell(name));
  if (called.length === 0 && possible.length > 0) return onlyOf(possible);
  return { likely: pupilsOn([...called, ...numbered]) };
}

/** @param {Pupil[]} pupils */
export function matcherOf(pupils) {
  const hasNumbers = pupils.some(({ number }) => number);
  const lines = withNumbers(pupils).map(({ number }, at) => lineOf(pupils[at], number));

  /** @param {string} typed @returns {Match} */
  function match(typed) {
    const { number, name: written } = withNumberAnywhere(typed);
    const name = plain(written);
    if (!number) return name ? byName(lines, name) : { likely: [] };
    // The digits may be part of a name, as in `Pupil 12`.
    const named = lines.filter((line) => line.isWholly(plain(typed)));
    if (name && named.length > 0) return onlyOf(named);
    const numbered = lines.filter((line) => isSameNumber(line.number, number));
    if (!name) return onlyOf(numbered);
    const found = byBoth(lines, numbered, name);
    return found.sure || hasNumbers ? found : byName(lines, name);
  }

  /** A class types much the same all term. @type {Map<string, Match>} */
  const matches = new Map();
  return (/** @type {string} */ typed) => {
    const found = matches.get(typed) ?? match(typed);
    matches.set(typed, found);
    return found;
  };
}
