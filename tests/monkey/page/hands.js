/** The actions that need no round trip: clicks, typing, files, waits, and Back over a screen. */
export function hands(monkey, { texts, files, relayUrl }) {
  const { one, all, until } = monkey;
  const anyOf = (items, chance) => items[Math.floor(chance * items.length)];
  /** Another number from the same chance. */
  const reroll = (chance) => (chance * 9973) % 1;
  /** An urgent task goes ahead of painting, which would cost more than the action itself. */
  const nextTask = (isUrgent) =>
    scheduler.postTask(() => {}, { priority: isUrgent ? "user-blocking" : "user-visible" });
  const CONTROLS = ":is(button, input, select, textarea, summary):not(:disabled, [data-card])";

  function targetOf(kind, chance) {
    const shown = (selector) => {
      const found = all(selector).filter(
        (item) => item.matches("[type=file]") || item.checkVisibility(),
      );
      return anyOf(found, chance);
    };
    if (monkey.screen()) {
      // A long list would otherwise leave the buttons below it few turns.
      const inFooter = reroll(chance) < 0.15 && shown(`dialog[open] footer ${CONTROLS}`);
      return inFooter || shown(`dialog[open] ${CONTROLS}`) || one("dialog[open]");
    }
    if (kind === "control") return shown(`main ${CONTROLS}${reroll(chance) < 0.6 ? "#menu" : ""}`);
    // A finished table has nothing to pick, so the review and the next game get the taps.
    const isOver = one(".status.over");
    const beside =
      reroll(chance) < (isOver ? 0.7 : 0.04) && shown(`#aside ${CONTROLS}, #panel ${CONTROLS}`);
    if (beside) return beside;
    if (isOver) return shown("#offer, #second-offer, #reset, #stage");
    window.nextPick ??= window.createPlayer();
    const card = kind === "remembered" && window.nextPick();
    return (
      card || anyOf(all("[data-card]:not([data-state=matched]), #stage, [data-status]"), chance)
    );
  }

  /** @param {string} link One that the page has handed out, to paste. */
  function use(control, chance, link) {
    if (control.matches(CONTROLS)) control.focus({ preventScroll: true });
    if (control.matches("[type=file]")) {
      const chosen = new DataTransfer();
      const { name, type, bytes } = anyOf(files, chance);
      chosen.items.add(new File([new Uint8Array(bytes)], name, { type }));
      control.files = chosen.files;
    } else if (control.matches("select")) {
      control.selectedIndex = Math.floor(chance * control.length);
    } else if (control.matches("[type=range]")) {
      control.value = Number(control.min) + chance * (control.max - control.min);
    } else if (control.matches("[type=number]")) {
      control.value = anyOf(["", 0, 1, 2, 3, -1, 1.5, 1e9], chance);
    } else if (control.matches("[type=date]")) {
      control.valueAsNumber = Date.now() + (chance * 60 - 5) * 86_400_000;
    } else if (control.matches(":read-write")) {
      control.value = anyOf(
        monkey.isForAddress(control) ? [relayUrl, ""] : [...texts, link],
        chance,
      );
    } else {
      return control.click();
    }
    tellChanged(control);
  }

  function tellChanged(control) {
    for (const type of ["input", "change"])
      control.dispatchEvent(new Event(type, { bubbles: true }));
  }

  async function awaited(selector, label = "") {
    const find = () => all(selector).find(({ textContent }) => textContent.startsWith(label));
    // A device with several people asks on the way who is playing.
    const findOrAnswer = () => find() ?? one("dialog.who[open] .who-chooser button")?.click();
    if (await until(findOrAnswer)) return find();
    throw new Error(`No ${selector} ${label} came, at ${location}:\n${one("dialog").textContent}`);
  }
  monkey.find = async (selector) => (await awaited(selector)).value;
  monkey.click = async (selector, label) => (await awaited(selector, label)).click();
  monkey.type = async (selector, value) =>
    tellChanged(Object.assign(await awaited(selector), { value }));

  async function wait(ms) {
    // A task for each timer, as in a browser, so that each pick of a computer's is seen.
    for (let left = ms; left > 0; ) {
      const step = Math.min(left, window.untilTimer());
      window.passTime(step);
      left -= step;
      if (left > 0) await nextTask(true);
    }
  }

  // The page finishes a Back that found no screen to close, which takes the browser a while.
  let isGoingBack = false;
  const { go } = History.prototype;
  history.go = (steps) => {
    isGoingBack = true;
    go.call(history, steps);
  };
  addEventListener("popstate", () => {
    isGoingBack = false;
  });
  async function settle() {
    if (!(await until(() => !isGoingBack))) monkey.fault("the page went back, and never arrived");
  }
  monkey.settle = settle;
  // A screen that opens in the instant of a reload makes the page load twice, under the monkey's feet.
  monkey.prepareToReload = () => {
    history.pushState = () => {};
  };

  async function back() {
    // A screen that comes or goes while the browser steps back would change what Back means.
    await scheduler.postTask(() => {}, { delay: 150 });
    const screen = monkey.screen();
    if (!screen) return;
    history.go(-1);
    await settle();
    if (screen.isConnected) monkey.fault("Back left a screen open");
  }

  async function load() {
    const isLoaded = await until(() => !one("dialog [aria-busy]"));
    if (!isLoaded) monkey.fault("a screen never finished loading");
  }

  const UNAIMED = {
    wait: (chance) => wait(Math.floor(chance ** 2 * 4000)),
    hide: (chance) => monkey.setHidden(chance < 0.1),
    back,
  };
  const describe = ({ id, dataset, localName, ariaLabel, textContent }) =>
    dataset.card ?? (id || `${localName} "${(ariaLabel ?? textContent).trim().slice(0, 30)}"`);

  /** Where a finger would land. The pause before it lets the guard against double taps drop. */
  monkey.aim = (kind, chance, pauseMs) => {
    for (const animation of document.getAnimations()) animation.currentTime += pauseMs;
    const target = targetOf(kind, chance) ?? document.body;
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };

  /** Inspects the page after the action before these, and after each of them. */
  monkey.actAll = async (actions, link) => {
    const done = [];
    monkey.inspect();
    for (const [kind, chance] of actions) {
      // What a deletion took is counted before anything else can go.
      if (monkey.log.faults.length + monkey.log.deleted.length > 0) break;
      if (reroll(chance) > 0.1) await load();
      const target = UNAIMED[kind] ? undefined : targetOf(kind, chance);
      done.push(target ? describe(target) : kind);
      if (target) use(target, reroll(reroll(chance)), link);
      else await UNAIMED[kind]?.(chance);
      await nextTask(!target?.matches(CONTROLS) && reroll(chance) > 0.1);
      monkey.inspect();
    }
    monkey.sightNow();
    const log = monkey.takeLog();
    const holdings = await monkey.holdings();
    return JSON.stringify({ ...log, holdings, done });
  };
}
