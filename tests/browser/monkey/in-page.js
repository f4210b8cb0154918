/**
 * The monkey's hands and eyes, as `window.monkey`. It knows the page only as a player's browser
 * does: its elements, and what it stores. It is sent as source text, so it stands alone.
 */
export function installMonkey({ seed, texts, files }) {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const anyOf = (items, chance) => items[Math.floor(chance * items.length)];
  /** Another number from the same chance. */
  const reroll = (chance) => (chance * 9973) % 1;
  const CONTROLS = ":is(button, input, select, textarea, summary):not(:disabled, [data-card])";
  let log = { sightings: [], faults: [], links: [], places: [] };

  // No chance but the seed's, and nothing that leaves the page.
  crypto.getRandomValues = (array) => {
    sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1;
    return array.fill(Math.imul(seed * 1e6 + Number(sessionStorage.draws), 2654435761));
  };
  navigator.clipboard.writeText = async (text) => {
    log.links.push(...(text.match(/http\S+/g) ?? []));
    if (text.length % 2) throw new Error("blocked");
  };
  window.print = () => {};
  addEventListener("click", (event) => {
    if (event.target.closest?.("[type=file], a[href]")) event.preventDefault();
  });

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
    isRunning: window.pendingTimers() > 0 || document.hidden || one("dialog[open]") !== null,
  });

  // Every pick is saved, and is on the table by the end of the same task.
  let [latest, writes] = [{}, 0];
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    setItem.call(this, key, value);
    if (!key.startsWith("shinkei-suijaku:game:")) return;
    const { save } = JSON.parse(value);
    const [before, picks, write] = [latest, save.split(/:\d/).length, ++writes];
    latest = { key, picks, save };
    if (key === before.key && picks === before.picks) return;
    queueMicrotask(() => write === writes && log.sightings.push({ save, table: table() }));
  };

  function setHidden(value) {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }

  /** What time has done since the last pick is saved when the page is hidden. */
  function compareNow() {
    if (document.hidden) return;
    const [shown, before] = [table(), writes];
    setHidden(true);
    if (writes > before) log.sightings.push({ save: latest.save, table: shown });
    setHidden(false);
  }

  /** What holds of any table, saved or not. */
  function inspect() {
    const { cards, scores } = table();
    const count = (state) => cards.filter((card) => card[0] === state).length;
    const marked = all("[data-state=up][data-mark]").length;
    const rules = {
      "the page has given up": one("#failure").checkVisibility(),
      // A peek shows them all, and the review marks those that it adds.
      "more than two cards are up": count("up") - marked > 2 && count("up") < cards.length,
      "the scores are not the pairs taken": count("matched") !== 2 * scores.reduce((a, b) => a + b),
      "a face-down card has a face": one("[data-card][data-state=down]:is([data-face], :has(*))"),
      "the board has no single tab stop": all('[data-card][tabindex="0"]').length !== 1,
      "a player's text became markup": one("img[src=x]"),
    };
    log.faults.push(...Object.keys(rules).filter((fault) => rules[fault]));
    const text = one("main").textContent + one("dialog").textContent;
    log.faults.push(...(text.match(/.{0,40}(?:undefined|NaN|\bnull\b|\[object ).{0,20}/) ?? []));
    log.places.push(one("dialog[open]")?.className);
    log.links.push(one("[data-deck-link]")?.value);
  }

  function targetOf(kind, chance) {
    const shown = (selector) => {
      const found = all(selector).filter(
        (item) => item.matches("[type=file]") || item.checkVisibility(),
      );
      return anyOf(found, chance);
    };
    if (one("dialog[open]")) return shown(`dialog[open] ${CONTROLS}`) ?? one("dialog[open]");
    if (kind === "control") return shown(`main ${CONTROLS}${reroll(chance) < 0.4 ? "#menu" : ""}`);
    // A finished table has nothing to pick, so the review and the next game get the taps.
    const beside = reroll(chance) < 0.7 && shown(`#aside ${CONTROLS}, #panel ${CONTROLS}`);
    if (beside) return beside;
    if (one(".status.over")) return shown("#offer, #reset, #stage");
    window.nextPick ??= window.createPlayer();
    const card = kind === "remembered" && window.nextPick();
    return card || anyOf(all("[data-card], #stage, [data-status]"), chance);
  }

  function use(control, chance) {
    if (control.matches("[type=file]")) {
      const chosen = new DataTransfer();
      const { name, type, bytes } = anyOf(files, chance);
      chosen.items.add(new File([new Uint8Array(bytes)], name, { type }));
      control.files = chosen.files;
    } else if (control.matches("select")) {
      control.selectedIndex = Math.floor(chance * control.length);
    } else if (control.matches("[type=range]")) {
      control.value = Number(control.min) + chance * (control.max - control.min);
    } else if (control.matches(":read-write")) {
      control.value = anyOf(texts, chance);
    } else {
      return control.click();
    }
    for (const type of ["input", "change"])
      control.dispatchEvent(new Event(type, { bubbles: true }));
  }

  async function wait(ms) {
    // One timer at a time, so that each pick of a computer's is seen.
    for (let left = ms; left > 0; await null) {
      const step = Math.min(left, window.untilTimer());
      window.passTime(step);
      left -= step;
    }
  }

  const describe = ({ id, dataset, localName, ariaLabel, textContent }) =>
    dataset.card ?? (id || `${localName} "${(ariaLabel ?? textContent).slice(0, 30)}"`);
  const yieldToPage = () => scheduler.postTask(() => {});

  window.monkey = {
    /** Where a finger would land. The pause before it lets the guard against double taps drop. */
    aim(kind, chance, pauseMs) {
      for (const animation of document.getAnimations()) animation.currentTime += pauseMs;
      const target = targetOf(kind, chance) ?? document.body;
      target.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = target.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },

    /** Inspects the page after the action before these, and after each of them. */
    async actAll(actions) {
      const [done, picksBefore] = [[], log.sightings.length];
      inspect();
      for (const [kind, chance] of actions) {
        if (log.faults.length > 0) break;
        const target = !["wait", "hide"].includes(kind) && targetOf(kind, chance);
        done.push(target ? describe(target) : kind);
        if (target) use(target, reroll(reroll(chance)));
        if (kind === "wait") await wait(Math.floor(chance ** 2 * 4000));
        if (kind === "hide") setHidden(chance < 0.1);
        await yieldToPage();
        inspect();
      }
      compareNow();
      const report = { ...log, done, picksBefore };
      log = { sightings: [], faults: [], links: [], places: [] };
      return JSON.stringify(report);
    },
  };
}
