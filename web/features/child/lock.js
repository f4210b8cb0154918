// The way off the path. It opens to digits that are spelled out, so it takes someone who can read.
import { html } from "lit-html";
import { randomUint32 } from "../../platform/ids.js";
import { button } from "../../ui/controls.js";
import { openScreen, say } from "../../ui/screens.js";
import { otherLanguage, words } from "../../words/language.js";
import { goButton } from "./parts.js";

/** @import { Table } from "../../table/index.js" */

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LENGTH = 3;

/** Each is unlike the others, so that drumming on one key never opens it. */
function newCode() {
  const left = [...DIGITS];
  return Array.from({ length: LENGTH }, () => left.splice(randomUint32() % left.length, 1)[0]);
}

/** @param {Table} table */
export function openLock(table) {
  let [code, entered] = [newCode(), 0];

  /** @param {number} digit */
  function press(digit) {
    const isRight = digit === code[entered];
    [code, entered] = isRight ? [code, entered + 1] : [newCode(), 0];
    say(!isRight && question());
  }

  const question = () =>
    words.child.pressThese(code.map((digit) => words.child.digits[digit - 1]).join(words.comma));

  function keypad() {
    const keys = DIGITS.map(
      (digit) =>
        html`<button type="button" data-repeats @click=${() => press(digit)}>${digit}</button>`,
    );
    const marks = code.map((_, place) => (place < entered ? "●" : "○")).join(" ");
    return html`<p id="child-code">${question()}</p><p class="marks" aria-hidden="true">${marks}</p><div class="keypad">${keys}</div>`;
  }

  async function leave() {
    await table.deal({ query: "" });
    await table.open("menu");
  }

  const unlocked = () => html`<p>${words.child.about}</p>
    ${button(words.child.leave, leave, "leave")}
    <button type="button" class="leave" lang=${otherLanguage()} @click=${() => table.switchLanguage(otherLanguage())}>${words.otherLanguage}</button>`;

  const screen = openScreen({
    kind: "child child-lock",
    title: () => words.child.forParents,
    describedBy: "child-code",
    content: () => (entered < LENGTH ? keypad() : unlocked()),
    actions: () => goButton(() => screen.close(), words.child.back),
  });
}
