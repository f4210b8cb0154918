// The faces at the seats.
import { nothing, render } from "lit-html";
import { afterPaint } from "../../platform/tasks.js";
import { seatElement } from "../../table/index.js";
import { node, setAttributes } from "../../ui/dom.js";
import { words } from "../../words/language.js";
import { castOf, moodOf } from "./cast.js";

/** @import { Table } from "../../table/index.js" */

/** @param {Element} box @returns {HTMLElement} */
const frameIn = (box) =>
  box.querySelector(".portrait") ?? box.appendChild(node("span", { class: "portrait" }));

/** @param {Table} table */
export function showAtSeats(table) {
  /** @type {number | null} */
  let scorer = null;
  /** @type {ReturnType<typeof castOf>} */
  let cast = [];

  function drawMoods() {
    const { view } = table.game;
    for (const [seat, { id, isAway, draw }] of cast.entries()) {
      const box = seatElement(seat);
      if (!box) continue;
      const mood = isAway ? "asleep" : moodOf(view, seat, scorer);
      const frame = frameIn(box);
      setAttributes(frame, {
        "data-character": id ?? false,
        "data-mood": mood,
        role: isAway && "img",
        "aria-label": isAway && words.characters.away,
      });
      render(draw(mood) ?? nothing, frame);
    }
  }

  function recast() {
    const before = JSON.stringify(cast);
    cast = castOf(table.game);
    // A face may react a frame late, so that no pick waits for it.
    if (JSON.stringify(cast) === before) afterPaint(drawMoods);
    else drawMoods();
  }

  table.on("drawn", recast);
  table.on("dealt", () => {
    [scorer, cast] = [null, []];
  });
  table.on("changed", (events) => {
    for (const { type, seat } of events) {
      if (type === "pair" || type === "flip") scorer = type === "pair" ? seat : null;
    }
  });
  recast();
}
