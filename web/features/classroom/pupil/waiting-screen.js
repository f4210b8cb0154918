// The work that waits on this device, with no name or mark. Anybody may hand it in.
import { html, nothing } from "lit-html";
import { desk, plain, tasks, waitingFor } from "../../../household/classes/index.js";
import { nextTask } from "../../../platform/tasks.js";
import { button, note } from "../../../ui/controls.js";
import { openScreen, say } from "../../../ui/screens.js";
import { copy } from "../../../ui/share.js";
import { words } from "../../../words/language.js";
import { fold, row, textField, warning } from "../fields.js";
import { postEvents, sendWork } from "./couriers.js";
import { handInLink } from "./hand-in.js";
import { clearTask } from "./tasks.js";
import { byHandView, noticeOf } from "./work-screen.js";

/** @param {string} id */
export function showWaiting(id) {
  const { title = "", terms } = tasks.get(id) ?? {};
  let [place, typed] = [0, ""];

  /** @param {number} next */
  function turnTo(next) {
    place = next;
    screen.redraw();
  }

  async function copyAll() {
    const links = [];
    for (const work of waitingFor(id)) links.push(await nextTask().then(() => handInLink(work)));
    await copy({ url: links.join("\n") });
  }

  function clear() {
    if (plain(typed) !== plain(words.classroom.clearWord))
      return say(words.classroom.typeToClear(words.classroom.clearWord));
    screen.close();
    desk.remove("pupil");
    clearTask(id);
    say(words.classroom.cleared);
  }

  function codesView() {
    const said = words.classroom;
    const waiting = waitingFor(id);
    const count = waiting.length;
    if (count === 0) return html`<p role="status">${said.noneWaiting}</p>`;
    const at = place % count;
    const turning = row(
      button(said.previous, () => turnTo(at + count - 1)),
      button(words.common.goOn, () => turnTo(at + 1), "primary"),
    );
    return [
      html`<p role="status">${said.oneOf(at + 1, count)}</p>`,
      count > 1 ? turning : nothing,
      byHandView(waiting[at]),
      count > 1 ? row(button(said.copyAll, copyAll)) : nothing,
      note(terms?.relay ? said.waitingByRelay : said.waitingByHand),
    ];
  }

  const screen = openScreen({
    kind: "classroom work",
    title: () => title,
    content() {
      const said = words.classroom;
      const notice = noticeOf({ id });
      return [
        notice ? warning(said.notices[notice]) : nothing,
        codesView(),
        fold(said.forTeacher, [
          html`<p>${said.clearNote}</p>`,
          textField(said.typeToClear(said.clearWord), "", (text) => (typed = text)),
          button(said.clear, clear, "grave"),
        ]),
      ];
    },
    closed: () => postEvents.removeEventListener("change", screen.redraw),
  });
  postEvents.addEventListener("change", screen.redraw);
  sendWork(id);
}
