// Racing a friend's finished game, which comes and goes back in a link.
import { codeIn } from "../../platform/framing.js";
import { showNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import { contestBetween, enterAttempt, firstAttemptAt } from "./attempts.js";

/** @import { Hooks } from "../../table/index.js" */

export { shareLink, shareText } from "./link.js";
export { backup } from "./storage.js";

/** @type {Hooks["readLink"]} */
export const readLink = async (address) => ({
  race: codeIn(address.fragment.get("race") ?? ""),
  activity: { feature: "race" },
});

/** @type {Hooks["host"]} */
export const host = (table) => ({
  label: () =>
    table.game.activity?.isPractice && !table.kept.unrecorded ? words.race.practice : "",
});

/** @type {Hooks["openLink"]} */
export async function openLink(table, address) {
  const { view, race, activity } = table.game;
  if (activity?.feature !== "race") return; // Its game could not be dealt, and the table has said so.
  const code = race ?? "";
  const { error } = table.engine.race(code);
  if (error)
    return showNotice(
      () => (words.race.errors[error] ?? words.race.errors.damaged) + words.race.alone,
    );

  const save = table.engine.save();
  const answered = codeIn(address.fragment.get("to") ?? "") || undefined;
  const first = await firstAttemptAt(view);
  // Whoever opens a reply of their own sees it from their side.
  const [ownCode, friends] = first === code ? [code, answered] : [first ?? answered, code];
  const contest = ownCode && friends ? contestBetween(save, ownCode, friends) : undefined;
  if (first || contest) table.amend({ activity: { feature: "race", isPractice: true } });
  if (ownCode && contest) {
    const isReply = first === code || ownCode === answered;
    await (await import("./outcome.js")).openOutcome(table, contest, {
      ownCode,
      isReply,
      isAssumed: !first,
    });
  } else if (first) showNotice(() => words.race.ownLink);
  else if (answered !== undefined) showNotice(() => words.race.replyCut);
}

/** @type {Hooks["reviewSection"]} */
export async function reviewSection(table) {
  const { view, race } = table.game;
  const played = table.engine.replayCode();
  // Nobody else can know a fresh deal until it is shared.
  if (typeof played !== "string" || view.origin === "fresh") return undefined;
  const first = await enterAttempt(view, played);
  return race ? (await import("./outcome.js")).raceSection(table, played, first) : undefined;
}

/** @type {Hooks["ending"]} */
export const ending = async (table) => ({ section: await reviewSection(table) });

/** @type {Hooks["recordsSection"]} */
export const recordsSection = async () => (await import("./history.js")).racesSection();
