// `npm run monkey` makes this run long.
import { fakeClock } from "../../scripts/harness/fake-clock.js";
import { PLAYER_SCRIPT } from "../../scripts/harness/player.js";
import { expect, test } from "./support.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 2500);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const KEYS = ["Tab", "Shift+Tab", "Enter", "Space", "Escape", "ArrowLeft", "ArrowDown", "End", "a"];
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 1024, height: 768 },
];
const ADDRESSES = [
  "",
  "cards=12&players=human,master",
  "mode=time-attack&cards=12&time=30",
  "cards=12&pace=manual&players=human,easy,human",
  "daily=2026-12-25",
  "players=hard,master&cards=24",
  "cards=13",
];

function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** In the page: finds its engine as Embind makes it, and takes the chance out of deals and sharing. */
function instrument() {
  const { create } = Object;
  Object.create = (...args) => {
    const made = create(...args);
    if (made.viewTurn && args[1]?.$$) window.engine = made;
    return made;
  };
  crypto.getRandomValues = (array) => {
    sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1;
    return array.fill(sessionStorage.draws);
  };
  navigator.clipboard.writeText = () => Promise.reject(new Error("blocked"));
  addEventListener(
    "click",
    (event) => event.target.matches("[type=file]") && event.preventDefault(),
  );
}

/** In the page. */
function act(kind, chance) {
  const anyOf = (selector) => {
    const all = [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    return all[Math.floor(chance * all.length)];
  };
  if (kind === "wait") return window.passTime(Math.floor(chance ** 2 * 4000));
  if (kind === "hide") {
    Object.defineProperty(document, "hidden", { value: chance < 0.2, configurable: true });
    return document.dispatchEvent(new Event("visibilitychange"));
  }
  const inModal = anyOf("dialog[open] :is(button, input, select, summary)");
  const onPage =
    kind !== "control" ? "[data-card], #board, .stepper button" : "main button:not(.card)";
  window.nextPick ??= window.createPlayer();
  const target = inModal ?? (kind === "remembered" ? window.nextPick() : null) ?? anyOf(onPage);
  if (!target.matches("select")) return target.click();
  target.selectedIndex = Math.floor(chance * 1000) % target.length;
  target.dispatchEvent(new Event("change"));
}

/** In the page: what it shows, and what its engine says that it should. */
async function compare() {
  await new Promise((resolve) => scheduler.postTask(resolve, { priority: "background" }));
  const text = (selector) => document.querySelector(selector)?.textContent ?? null;
  const live = window.engine.view();
  const stepping = !document.querySelector("#stepper").hidden;
  const view = stepping ? window.engine.viewTurn(text(".detail").match(/\d+/)[0] - 1) : live;
  const paused = document.hidden || document.querySelector("dialog").open;
  const cards = [...document.querySelectorAll("[data-card]")].map(({ dataset }) => dataset);
  const page = {
    cards: cards.sort((a, b) => a.card - b.card).map(({ state, face }) => state + face),
    scores: view.scores.map((_, seat) => Number(text(`[data-score="${seat + 1}"]`))),
    clock: text("[data-clock]"),
    showsMiss: text("[data-status]") === "...",
    mover: document.querySelector("[aria-current]")?.dataset.seat - 1,
    timers: window.pendingTimers(),
    tabStops: document.querySelectorAll('#board [tabindex="0"]').length,
  };
  const engine = {
    cards: view.cards.map(({ state, face }) => state + face),
    scores: view.scores,
    clock: view.secondsLeft?.toString() ?? null,
    showsMiss: view.phase === "miss" && !stepping,
    mover: view.scores.length > 1 ? (view.winners[0] ?? view.mover) : null,
    timers: live.wakeIn === null || paused ? 0 : 1,
    tabStops: 1,
  };
  return { page: JSON.stringify(page), engine: JSON.stringify(engine), over: live.over };
}

/** In the page: compares after the action before these, and after each of them. */
async function actAll(actions) {
  const seen = [await window.compare()];
  for (const action of actions) {
    window.act(...action);
    seen.push(await window.compare());
  }
  return {
    wrong: seen.find(({ page, engine }) => page !== engine),
    over: seen.map(({ over }) => over),
  };
}

const weighted = (choices) => choices.flatMap(([weight, choice]) => Array(weight).fill(choice));

test.use({ now: null, reducedMotion: "reduce" });

test(`${ACTIONS} random actions from seed ${SEED}`, async ({ game, page, complaints }) => {
  test.setTimeout(60_000 + ACTIONS * 100);
  const random = seededRandom(SEED);
  const anyOf = (items) => items[Math.floor(random() * items.length)];
  const rotate = async () => {
    await page.setViewportSize(anyOf(SIZES));
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  // A round trip costs more than an action, so each action from outside is followed by a run inside.
  const outside = weighted([
    [85, () => page.keyboard.press(anyOf(KEYS))],
    [7, rotate],
    [3, () => game.reload()],
    [5, () => game.open(anyOf(ADDRESSES))],
  ]);
  const inside = weighted([
    [28, "card"],
    [38, "remembered"],
    [29, "wait"],
    [1, "control"],
    [2, "hide"],
  ]);

  await page.addInitScript(fakeClock);
  await page.addInitScript(instrument);
  await page.addInitScript(
    `${PLAYER_SCRIPT} Object.assign(window, { act: ${act}, compare: ${compare} });`,
  );
  await game.open(ADDRESSES[1]);
  let [count, endings] = [0, 0];
  while (count < ACTIONS) {
    await anyOf(outside)();
    const run = Array.from({ length: random() * 30 }, () => [anyOf(inside), random()]);
    const { wrong, over } = await page.evaluate(actAll, run);
    if (wrong || complaints.length > 0) {
      expect([wrong?.page, complaints], `after action ${count}`).toEqual([wrong?.engine, []]);
    }
    count += 1 + run.length;
    endings += over.filter((isOver, index) => isOver && over[index - 1] === false).length;
  }
  expect(endings).toBeGreaterThan(0);
  console.log(`${count} actions, ${endings} games played to the end`);
});
