import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "../../web/features/classroom/pupil/hand-in.js";
import { codeOfTerms } from "../../web/features/classroom/terms.js";
import { loadBuiltIn } from "../../web/household/decks/built-in/index.js";
import { assignmentOf, attemptAt, dropEvery, post, workOf } from "./classroom/pupils.js";
import { NAMES, tabletWith, termOf } from "./classroom/stores.js";
import { shown, slowCpu } from "./lab.js";
import { pickAtOnce, watchBoard } from "./probes.js";
import { ratioRow, samples, timeRow } from "./report.js";

/** @import { Page } from "@playwright/test" */
/** @import { Assignment } from "../../web/household/classes/index.js" */
/** @import { Deck } from "../../web/household/decks/index.js" */
/** @import { Lab } from "./lab.js" */
/** @import { Row } from "./report.js" */

/** @param {string} url */
const relayAt = (url) => new URL("/relay", url).href.replace("http", "ws");

/** @param {Page} page @param {string} url @param {Assignment} assignment */
async function openTable(page, url, { keys, terms }) {
  await page.goto(`${url}#teacher=${codeOfTerms(keys.secret, terms)}`);
  await shown(page, "[data-class-paste]");
  await sleep(500);
}

/** @param {Lab} lab @param {string} url @param {Deck} deck @returns {Promise<Row>} */
const handInAtOnce = (lab, url, deck) =>
  lab.coldPage({ slow: false }, async (page) => {
    const assignment = assignmentOf(deck, { relay: relayAt(url) });
    await openTable(page, url, assignment);
    const counts = dropEvery(5);
    const attempt = attemptAt(assignment);
    const posts = NAMES.map(async (name, number) => {
      await sleep((1000 * number) / NAMES.length);
      await post(relayAt(url), workOf(assignment, name, attempt));
    });
    await Promise.all(posts);
    await sleep(1000);
    const listed = await page.locator("[data-class-row] th").allTextContents();
    const once = NAMES.filter(
      (name) => listed.filter((other) => other === name).length === 1,
    ).length;
    const doubts = await page.locator("[data-class-doubt]").count();
    return [
      `${NAMES.length} pupils in one second, listed exactly once`,
      `${once}, over ${counts.dropped} dropped connections`,
      `${NAMES.length}`,
      once === NAMES.length && listed.length + doubts === NAMES.length,
    ];
  });

/** Runs in the page. A timer that never rests shows how long the page is held up. @param {string} text */
async function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const start = performance.now();
  let [last, blocked] = [start, 0];
  const box = document.querySelector("[data-class-paste]");
  box?.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  while (!document.querySelector(".paste [role=status]")?.textContent) {
    await new Promise((resolve) => setTimeout(resolve));
    [last, blocked] = [performance.now(), Math.max(blocked, performance.now() - last)];
  }
  return { ms: last - start, blocked };
}

/** Each pupil hands in twice. @param {Lab} lab @param {string} url @param {Deck} deck @param {number} count */
function timePaste(lab, url, deck, count) {
  const assignment = assignmentOf(deck);
  const attempts = [attemptAt(assignment, [[1, 2]]), attemptAt(assignment)];
  const lines = Array.from({ length: count / 2 }, (_, number) =>
    workOf(assignment, `Pupil ${number}`),
  )
    .flatMap((work) => [1, 2].map((tries) => ({ ...work, attempts: attempts.slice(0, tries) })))
    .map((work) => `12:00 ${url}#handin=${codeOf(work)}`);
  return lab.coldPage({ slow: true }, async (page) => {
    await openTable(page, url, assignment);
    return page.evaluate(paste, lines.join("\n"));
  });
}

/**
 * From loading each table's address to its rows, on a slow CPU.
 * @param {Lab} lab @param {string} url @param {Awaited<ReturnType<typeof termOf>>} stored
 */
const timeTables = (lab, url, { file, last }) =>
  lab.coldPage({ slow: false }, async (page, devtools) => {
    await page.goto(`${url}#backup`);
    const buffer = Buffer.from(await file.arrayBuffer());
    await page
      .locator("[data-restore]")
      .setInputFiles({ name: file.name, mimeType: file.type, buffer });
    await page.locator(".message:not(:empty):not(:has(progress))").waitFor();
    await slowCpu(devtools);
    /** @param {string} fragment @param {string} rows */
    async function open(fragment, rows) {
      await page.goto("about:blank");
      await page.goto(`${url}#${fragment}`, { waitUntil: "commit" });
      return shown(page, rows);
    }
    const openAssignment = () => open(`teacher=${last.slice(0, 8)}`, "[data-class-row]");
    await openAssignment();
    return {
      assignment: await openAssignment(),
      term: await open("term=class-0", "[data-term-row]"),
    };
  });

/**
 * The duel's first turn on a slow CPU, and then how the waiting work goes out.
 * @param {Lab} lab @param {string} url @param {Deck} deck @param {number} count
 */
const timeWaiting = (lab, url, deck, count) =>
  lab.coldPage({ slow: false }, async (page, devtools) => {
    await page.goto(`${url}?cards=4`);
    await page.evaluate(
      (stored) => Object.assign(localStorage, stored),
      tabletWith(deck, relayAt(url), count),
    );
    await page.goto("about:blank");
    const seen = { sockets: 0, sent: 0 };
    page.on("websocket", (socket) => {
      seen.sockets++;
      const PUBLISH_RETAINED = 0x33;
      socket.on(
        "framesent",
        ({ payload }) => (seen.sent += Number(payload[0] === PUBLISH_RETAINED)),
      );
    });
    for (const script of [watchBoard, pickAtOnce]) await page.addInitScript(script);
    await slowCpu(devtools);
    await page.goto(url);
    const turn = await page.evaluate(() => window.facesPainted);
    const start = performance.now();
    while (seen.sent < count && performance.now() - start < 120_000) await sleep(50);
    return { turn, ms: performance.now() - start, ...seen };
  });

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function classroom(lab, url) {
  const deck = /** @type {Deck} */ (await loadBuiltIn("kana"));
  const [single, term] = [await termOf(deck, 1, 1), await termOf(deck, 3, 30)];
  const times = await samples(async () => {
    const [one, whole] = [await timeTables(lab, url, single), await timeTables(lab, url, term)];
    const [few, many] = [await timePaste(lab, url, deck, 40), await timePaste(lab, url, deck, 400)];
    const [none, some, all] = [
      await timeWaiting(lab, url, deck, 0),
      await timeWaiting(lab, url, deck, 30),
      await timeWaiting(lab, url, deck, 300),
    ];
    return {
      ...{ one: one.assignment, inTerm: whole.assignment, term: whole.term },
      ...{ few: few.ms, many: many.ms, blocked: many.blocked },
      ...{ plainTurn: none.turn, turn: all.turn, some: some.ms, all: all.ms },
      ...{ sockets: all.sockets, sent: all.sent },
    };
  }, 3);
  const [sockets, sent] = [Math.max(...times.sockets), Math.min(...times.sent)];
  return [
    await handInAtOnce(lab, url, deck),
    ratioRow(
      "A class's table of 30 assignments, against one assignment's",
      times.term,
      times.one,
      2,
    ),
    ratioRow("One assignment's table among 90, against the same", times.inTerm, times.one, 2),
    ratioRow("A paste of 400 hand-ins, against one of 40", times.many, times.few, 12),
    timeRow("The longest that it holds up the page", times.blocked),
    ratioRow("The duel's first turn with 300 waiting, against none", times.turn, times.plainTurn),
    ratioRow("Sending 300 that wait, against 30", times.all, times.some, 12),
    [
      "The sockets that 300 take",
      `${sockets}, for ${sent} sent`,
      "1",
      sockets === 1 && sent === 300,
    ],
  ];
}
