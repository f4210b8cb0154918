// Evening a game up: by the engine's choice, or seat by seat.

import { switchButton } from "../../ui/legacy/controls.js";
import { node, setText } from "../../ui/dom.js";
import { words } from "../../words/language.js";
import { levelName, seatNames } from "../../words/phrases.js";
import { handicapSentence, hasHandicap } from "../../words/setup-phrases.js";
import { fold, radioGroup } from "./controls.js";

/** @import { Rank } from "../../engine/ranks.js" */
/** @import { Part } from "./controls.js" */
/** @import { Draft } from "./draft.js" */

const AGES = /** @type {const} */ (["small-child", "child", "adult"]);

/** @param {Draft} draft */
const namesOf = (draft) => seatNames(draft.setup, draft.typedNames);

/**
 * @param {Draft} draft
 * @param {number} seat
 * @returns {Part}
 */
function ageQuestion(draft, seat) {
  const { ages, askAge } = words.setup;
  const group = radioGroup(
    "",
    [...AGES],
    (age) => [ages[/** @type {keyof typeof ages} */ (age)]],
    (age) => draft.learn({ ages: Object.assign(draft.ages, { [seat]: age }) }),
  );
  return {
    box: group.box,
    draw() {
      group.box.hidden = !draft.evensUp || draft.ranks[seat] !== null;
      setText(group.title, askAge(namesOf(draft)[seat] ?? ""));
      group.draw(draft.ages[seat]);
    },
  };
}

/** @param {Draft} draft @returns {Part[]} */
function evenUpParts(draft) {
  const { setup } = words;
  const host = node("div");
  const sentence = node("p", { class: "chosen", role: "status" });
  function describe() {
    if (!draft.handicap) return draft.evensUp ? setup.answerFirst : "";
    const names = namesOf(draft).map((name, seat) => {
      const rank = draft.seats[seat] === "human" && draft.ranks[seat];
      return rank ? setup.ranked(name, levelName(/** @type {Rank} */ (rank))) : name;
    });
    const chosen = handicapSentence(draft.setup, names);
    if (!draft.handicap.enough) return chosen + setup.notEnough;
    return chosen || setup.noneNeeded;
  }
  return [
    {
      box: host,
      draw() {
        // A handicap set by hand turns the switch off.
        if (host.firstElementChild?.ariaChecked === `${draft.evensUp}`) return;
        host.replaceChildren(
          switchButton(setup.evenUp, draft.evensUp, (isOn) => draft.evenUp(isOn)),
        );
      },
    },
    ...draft.typedNames.map((_, seat) => ageQuestion(draft, seat)),
    { box: sentence, draw: () => setText(sentence, describe()) },
  ];
}

/**
 * @param {Draft} draft
 * @param {number} seat
 * @returns {Part}
 */
function seatHandicap(draft, seat) {
  const selects = /** @type {const} */ (["tries", "again"]).map((name) => {
    const options = draft.table[name].values.map(({ value }) =>
      node("option", { value }, words.setup[name](value)),
    );
    /** @type {() => string[]} */
    const values = () => draft.setup[name];
    const change = () => draft.choose(name, values().with(seat, select.value));
    const select = node("select", { name, change }, ...options);
    return { name, select, values };
  });
  const title = node("legend");
  const row = node("div", { class: "seat-row" }, ...selects.map(({ select }) => select));
  const box = node("fieldset", { "data-seat": seat + 1 }, title, row);
  return {
    box,
    draw() {
      box.hidden = seat >= draft.seats.length;
      setText(title, namesOf(draft)[seat] ?? "");
      for (const { name, select, values } of selects) {
        select.value = values()[seat];
        select.ariaLabel = title.textContent + words.comma + words.setup.handicaps[name];
      }
    },
  };
}

/** @param {Draft} draft @returns {Part} */
export function handicapPart(draft) {
  const { box, draw } = fold(
    words.setup.handicap,
    [...evenUpParts(draft), ...draft.typedNames.map((_, seat) => seatHandicap(draft, seat))],
    () => (hasHandicap(draft.setup) ? words.setup.inUse : ""),
  );
  return {
    box,
    draw() {
      box.hidden = draft.seats.length === 1;
      draw();
    },
  };
}
