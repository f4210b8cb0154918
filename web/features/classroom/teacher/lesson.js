// The projector's view. It names those who have joined and those who did best, and nobody who is behind.
import { html, nothing } from "lit-html";
import { titleOf } from "../../../household/decks/index.js";
import { button, note, section } from "../../../ui/controls.js";
import { qrView } from "../../../ui/qr.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { hardWordsView } from "./results.js";
import { handedIn, hardWords, inLesson, linesOf, podiumOf, readClassList } from "./summary.js";

/** @import { Desk } from "./desk.js" */
/** @import { Entry } from "./gradebook.js" */

const HARDEST = 5;

/** @param {Entry[]} entries */
function joinedView(entries) {
  const names = entries.map(({ name }) => html`<li><bdi>${name}</bdi></li>`);
  return html`<p class="count" role="status">${words.classroom.joined(entries.length)}</p><ul class="joined">${names}</ul>`;
}

/** @param {Entry[]} entries @param {Desk} desk */
function progressView(entries, { paper: { rounds } }) {
  const done = entries.reduce(
    (sum, { attempts, seat: [, , roundsDone = 0] }) =>
      sum + (attempts.length > 0 ? 1 : Math.min(1, roundsDone / rounds.length)),
    0,
  );
  const text = words.classroom.finished(handedIn(entries).length, entries.length);
  return html`<p class="count" role="status">${text}</p><progress aria-label=${text} max=${entries.length || 1} value=${done}></progress>`;
}

/** @param {Entry[]} entries @param {Desk} desk */
function endView(entries, { assignment: { deck } }) {
  const said = words.classroom;
  const places = podiumOf(entries).map((name) => html`<li><bdi>${name}</bdi></li>`);
  const hard = hardWords(entries).slice(0, HARDEST);
  return [
    places.length > 0 ? section(said.podium, html`<ol class="top-three">${places}</ol>`) : nothing,
    section(said.hardWords, hard.length > 0 ? hardWordsView(deck, hard) : note(said.noHardWords)),
  ];
}

/**
 * @param {Desk} desk
 * @param {string} link The pupils'.
 * @param {() => unknown} relayView
 */
export function showLesson(desk, link, relayView) {
  let isOver = false;
  const { id } = desk.assignment.lesson ?? { id: Date.now() };
  const isWaiting = () => !desk.assignment.lesson?.isStarted;
  if (isWaiting()) desk.change({ lesson: { id, isStarted: false } });
  function end() {
    isOver = true;
    desk.post?.announce(null);
    screen.redraw();
  }
  const screen = openScreen({
    kind: "classroom lesson",
    staysOpen: true,
    title: () => titleOf(desk.assignment.deck),
    content() {
      const lines = linesOf(readClassList(desk.assignment.classList), desk.book.entries);
      const entries = inLesson(lines, id);
      if (isOver) return endView(entries, desk);
      const code = qrView(link, words.classroom.links.class) ?? note(words.classroom.noCode);
      return [
        code,
        html`<div>${isWaiting() ? joinedView(entries) : progressView(entries, desk)}${relayView()}</div>`,
      ];
    },
    actions() {
      const said = words.classroom;
      if (isOver) return button(said.endLesson, () => screen.close());
      if (isWaiting())
        return button(
          said.startAll,
          () => desk.change({ lesson: { id, isStarted: true } }),
          "primary",
        );
      return button(said.showResults, end, "primary");
    },
    // A stray Esc does not end a lesson that is under way.
    closed: () => (isOver || isWaiting()) && desk.change({ lesson: null }),
  });
}
