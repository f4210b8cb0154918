// Who plays, which cards, and start. Everything rarer is folded away.
import { Engine } from "../../engine/index.js";
import { lastChoice } from "../../platform/preferences.js";
import { button } from "../../ui/dom.js";
import { openModal } from "../../ui/legacy/modal.js";
import { words } from "../../words/language.js";
import { ruleNotes } from "../../words/setup-phrases.js";
import { archive } from "../records/index.js";
import { cardsPart, sizePart } from "./cards.js";
import { fold, radioGroup } from "./controls.js";
import { Draft, JUST_RIGHT } from "./draft.js";
import { handicapPart } from "./handicap.js";
import { evenRematch } from "./rematch.js";
import { seatsPart } from "./seats.js";

/** @import { OptionName } from "../../engine/engine.js" */
/** @import { Part } from "./controls.js" */

/** These have controls of their own, and `mode` follows the time limit. */
const OWN_CONTROLS = /** @type {const} */ ([
  "mode",
  "players",
  "faces",
  "deck",
  "cards",
  "tries",
  "again",
]);

/** Every other option of the engine's table. Each needs only its words. @typedef {Exclude<OptionName, (typeof OWN_CONTROLS)[number]>} Rule */

/**
 * @param {Draft} draft
 * @param {Rule} name
 * @returns {Part}
 */
function rulePart(draft, name) {
  /** @type {{ title: string, values: Record<string, string>, number?: (value: string) => string }} */
  const { title, values, number = String } = words.setup.rules[name];
  const group = radioGroup(
    title,
    draft.table[name].values.map(({ value }) => value),
    (value) => [values[value] ?? number(value)],
    (value) => draft.choose(name, value),
  );
  return {
    box: group.box,
    draw() {
      group.draw(draft.setup[name], draft.table[name].values);
      group.box.hidden = group.box.querySelectorAll("label:not([hidden])").length < 2;
    },
  };
}

/** @param {import("../../table/game-table.js").App} app */
export function openSetup(app) {
  const { view, typedNames, deck } = app.game;
  const draft = new Draft(Engine, { setup: view.setup, names: typedNames, deck }, draw);

  function start() {
    const choice = { query: draft.setup.query, names: draft.typedNames };
    lastChoice.set(choice);
    const followsRanks = draft.evensUp || draft.seats.includes(JUST_RIGHT);
    const rematch = followsRanks ? evenRematch(draft) : undefined;
    app.dealer.start({ ...choice, deck: draft.deck, rematch });
  }

  const rules = Object.keys(draft.table)
    .filter((name) => !OWN_CONTROLS.some((own) => own === name))
    .map((name) => rulePart(draft, /** @type {Rule} */ (name)));
  const parts = [
    seatsPart(draft, start),
    cardsPart(draft),
    sizePart(draft),
    handicapPart(draft),
    fold(words.setup.moreRules, rules, () => ruleNotes(draft.setup).join(words.dot)),
  ];
  function draw() {
    for (const part of parts) part.draw();
  }

  draw();
  openModal({
    kind: "setup",
    title: words.setup.title,
    content: parts.map(({ box }) => box),
    actions: [button({ class: "primary", click: start }, words.setup.start)],
    staysOpen: true,
  });
  archive.people().then((people) => draft.learn({ people }));
  archive.namesUsed().then((namesUsed) => draft.learn({ namesUsed }));
}
