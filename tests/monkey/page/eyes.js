/** What must hold of the page after any action, and the tables for the referee to judge. */
export function eyes(monkey) {
  const { one, all } = monkey;
  // A JSON file that is opened as a list rightly shows its values, and a licence has "construed".
  const STRAY_VALUE = /undefined|NaN|Infinity|(?<!": ?)(null|false|true(?!d))|\[object |=>/;

  const table = () => ({
    cards: all("[data-card]")
      .map(({ dataset: { card, state, face, taker } }) => [card, state, face, taker])
      .sort(([first], [second]) => first - second)
      .map(([, ...look]) => look.map((part) => part ?? null)),
    scores: all("[data-score]").map(({ textContent }) => Number(textContent)),
    clock: one("[data-clock]")?.textContent ?? null,
    lit: all("#status-bar [aria-current]").map(({ dataset }) => dataset.seat - 1),
    showsMiss: one("[data-status]").textContent === "...",
    isOver: one(".status.over") !== null,
    isBig: one(".big-screen") !== null,
    isRunning: window.pendingTimers() > 0 || document.hidden || monkey.screen() !== null,
  });

  // Every pick is saved, and is on the table by the end of the same task.
  let [writes, lastSave] = [0, ""];
  function sight(save, isInRoom) {
    const write = ++writes;
    queueMicrotask(() => {
      if (write === writes) monkey.log.sightings.push({ save, isInRoom, table: table() });
    });
  }
  const picksIn = (save) => save.split(/:\d/).length;
  // A slot is also written to put its game away, and once its result is recorded.
  monkey.onStored("saved:", ({ save, owner }, before) => {
    lastSave = save;
    if (owner !== before?.owner || picksIn(save) !== picksIn(before.save)) sight(save, false);
    else writes++;
  });
  monkey.onStored("visit:", ({ shown }, before) => {
    if (shown && shown.save !== before?.shown?.save) sight(shown.save, true);
  });

  monkey.setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };

  /** What time has done since the last pick is saved when the page is hidden. */
  monkey.sightNow = () => {
    if (document.hidden) return;
    const shown = table();
    lastSave = "";
    monkey.setHidden(true);
    if (lastSave) monkey.log.sightings.push({ save: lastSave, table: shown });
    monkey.setHidden(false);
  };

  function brokenRules() {
    const count = (state) => all(`[data-card][data-state=${state}]`).length;
    const pairs = all("[data-score]").reduce((sum, score) => sum + Number(score.textContent), 0);
    const marked = all("[data-state=up][data-mark]").length;
    const rules = {
      "the page has given up": one("#failure"),
      // A peek shows them all, and the review marks those that it adds.
      "more than two cards are up":
        count("up") - marked > 2 && count("up") < all("[data-card]").length,
      "the scores are not the pairs taken": count("matched") !== 2 * pairs,
      "a face-down card has a face": one(
        "[data-card][data-state=down]:is([data-face], :has(> :not(.numeral)))",
      ),
      "the board has no single tab stop": all('[data-card][tabindex="0"]').length !== 1,
      "a player's text became markup": one("img[src=x]"),
    };
    return Object.keys(rules).filter((rule) => rules[rule]);
  }

  function strayValues() {
    const labels = all("[aria-label]").map(({ ariaLabel }) => ariaLabel);
    const fields = all("input:not([type=file]), textarea").map(({ value }) => value);
    const text = [one("main").textContent, one("dialog").textContent, ...labels, ...fields];
    // A link's code can spell anything.
    const lines = text.join("\n").replace(/(?:http|#)\S+/g, "");
    const at = lines.search(STRAY_VALUE);
    return at < 0
      ? []
      : [`a value is shown as text: ${lines.slice(Math.max(0, at - 40), at + 30)}`];
  }

  let lastScreen = null;
  function lostFocus() {
    const [before, { activeElement }] = [lastScreen, document];
    lastScreen = monkey.screen();
    const isLost = activeElement === document.body || activeElement.closest("dialog:not([open])");
    return before && before !== lastScreen && isLost
      ? ["a screen closed and nothing has focus"]
      : [];
  }
  // Tab may rightly take the focus out of the page, so what closed before it is judged first.
  addEventListener("keydown", () => monkey.log.faults.push(...lostFocus()), { capture: true });

  monkey.inspect = () => {
    const { faults, screens, links } = monkey.log;
    faults.push(...brokenRules(), ...strayValues(), ...lostFocus());
    if (!lastScreen) return;
    screens.push(one("dialog").className);
    links.push(...all("dialog [readonly]").map(({ value }) => value.split("\n")[0]));
  };
}
