import { Engine } from "../../engine/index.js";
import { lastChoice } from "../../platform/preferences.js";
import { entry, section } from "../../ui/controls.js";
import { button, node } from "../../ui/dom.js";
import { openModal } from "../../ui/modal.js";
import { words } from "../../words/language.js";
import { seatNames } from "../../words/phrases.js";
import { deckDetails } from "../../words/record-phrases.js";
import { openCalendar, playDaily, todaysResult } from "../daily/calendar.js";
import { deckSection } from "../decks/library/in-play.js";
import { openDecks } from "../decks/library/screen.js";
import { personsOf, YOU } from "../people/index.js";
import { unfinishedGames } from "../records/game-lists.js";
import { archive } from "../records/index.js";
import { openRecords } from "../records/screen.js";
import { openRules } from "../rules/index.js";
import { JUST_RIGHT } from "../setup/draft.js";
import { evenRematch } from "../setup/rematch.js";
import { openSetup } from "../setup/screen.js";
import { shareButton } from "../share/index.js";
import { ART, robot } from "./art.js";
import { preferences } from "./settings.js";

/** @import { App } from "../../table/app.js" */

/** Those with a button of their own. The setup dialog has the ranks too. */
const LEVELS = /** @type {const} */ (["easy", "normal", "hard", "master"]);
/** A few fresh pictures, the gentlest opponent, and no hurry. */
const SMALL_CHILDS_GAME = "players=human,10kyu&deck=pictures&cards=8&pace=slow";

/** The names on the table, with the first person's in the first seat. @param {App} app */
function namesWithPersonFirst({ game: { view, typedNames } }) {
  const seat = Math.max(0, view.setup.players.indexOf("human"));
  return Object.assign([...typedNames], { [seat]: typedNames[0] ?? "", 0: typedNames[seat] ?? "" });
}

/**
 * A change of opponent keeps the cards that a family has chosen, and the names, but no handicap.
 * @param {App} app
 * @param {string} opponent
 * @param {import("../../table/table.js").Rematch} [rematch]
 */
function playAgainst(app, opponent, rematch) {
  const { view, deck, sides } = app.game;
  const hasChosenCards = deck || (view.setup.mode === "duel" && !view.daily);
  let query = hasChosenCards ? view.setup.baseQuery : "";
  for (const [name, value] of /** @type {const} */ ([
    ["tries", "1"],
    ["again", "yes"],
    ["players", `human,${opponent}`],
  ])) {
    query = Engine.choose(query, name, value, sides).setup?.query ?? query;
  }
  app.dealer.start({ query, names: namesWithPersonFirst(app), deck, rematch });
}

/** Seats the rank that matches the first person at the table. @param {App} app */
async function playJustRight(app) {
  const [person] = personsOf(["human"], namesWithPersonFirst(app));
  const progress = Engine.rankOf(await archive.recallsOf(person ?? YOU));
  const rematch = evenRematch({ seats: ["human", JUST_RIGHT], ages: [], evensUp: false });
  if ("opponent" in progress) playAgainst(app, progress.opponent, rematch);
}

/**
 * @param {Parameters<typeof robot>[0]} level
 * @param {string} name
 * @param {() => void} click
 */
const opponent = (level, name, click) => button({ "data-level": level, click }, robot(level), name);

/** @param {App} app */
function opponents(app) {
  const justRight = opponent("just-right", words.menu.justRight, () => playJustRight(app));
  const levels = LEVELS.map((level) =>
    opponent(level, words.levels[level], () => playAgainst(app, level)),
  );
  return section(words.menu.computer, node("div", { class: "levels" }, justRight, ...levels));
}

/**
 * @param {keyof typeof ART} way
 * @param {string} title
 * @param {() => void} click
 * @param {Node} [smallPrint]
 */
const tile = (way, title, click, smallPrint) =>
  button(
    { class: "tile", "data-way": way, click },
    ART[way](),
    node("span", {}, title),
    smallPrint,
  );

/** @param {App} app */
function waysToPlay(app) {
  const { menu, modes } = words;
  const names = app.game.typedNames;
  const tiles = [
    tile("little", menu.little, () => app.dealer.start({ query: SMALL_CHILDS_GAME, names })),
    tile("duel", modes.duel, () => app.dealer.start({ query: "", names })),
    tile("setup", menu.setup, () => openSetup(app)),
    tile("daily", modes.daily, () => playDaily(app), todaysResult(false)),
    tile("relaxed", menu.relaxed, () => playDaily(app, true), todaysResult(true)),
    tile("decks", menu.decks, () => openDecks(app)),
  ];
  return section(menu.games, node("div", { class: "tiles" }, ...tiles));
}

/** @param {App} app */
function lastSetup(app) {
  const last = lastChoice.get();
  const setup = last && Engine.check(last.query).setup;
  if (!setup) return null;
  const details = seatNames(setup, last.names).join(words.comma) + words.dot + deckDetails(setup);
  return entry(words.menu.last, details, () => app.dealer.start(last));
}

/** @param {App} app */
export function openMenu(app) {
  openModal({
    kind: "menu",
    title: words.toolbar.menu,
    content: [
      deckSection(app),
      opponents(app),
      waysToPlay(app),
      lastSetup(app),
      unfinishedGames(app),
      preferences(app, () => openMenu(app)),
    ],
    actions: [
      button({ click: () => openRecords(app) }, words.records.title),
      button({ click: () => openCalendar(app) }, words.records.days.title),
      button({ click: openRules }, words.rules.title),
      shareButton(app),
    ],
  });
}
