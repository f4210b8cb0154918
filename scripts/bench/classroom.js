import { setTimeout as sleep } from "node:timers/promises";
import { toCode } from "../../web/features/classroom/code.js";
import { codeOfTerms } from "../../web/features/classroom/terms.js";
import { dropEvery, simulatedClass } from "./classroom/pupils.js";
import { shown } from "./lab.js";
import { median, ratioRow, samples, timeRow } from "./report.js";

/** @import { Page } from "@playwright/test" */
/** @import { Lab, Row } from "./lab.js" */
/** @typedef {ReturnType<typeof simulatedClass>} Class */

const PUPILS = 40;

/** @param {Page} page @param {string} url @param {Class} set */
async function openTable(page, url, { teacher, terms }) {
  await page.goto(`${url}#teacher=${codeOfTerms(teacher.secret, terms)}`);
  await shown(page, "[data-class-paste]");
  await sleep(500);
}

/** @param {Lab} lab @param {string} url @param {Class} set @returns {Promise<Row>} */
const handInAtOnce = (lab, url, set) =>
  lab.coldPage({ slow: false }, async (page) => {
    await openTable(page, url, set);
    const counts = dropEvery(5);
    const moves = set.attempt(1);
    const names = Array.from({ length: PUPILS }, (_, number) => `Pupil ${number + 1}`);
    await Promise.all(
      names.map((name, number) =>
        sleep((1000 * number) / PUPILS).then(() => set.pupil(name).post(moves)),
      ),
    );
    await sleep(500);
    const listed = await page.locator("[data-class-row] th").allTextContents();
    const once = names.filter(
      (name) => listed.filter((other) => other === name).length === 1,
    ).length;
    return [
      `${PUPILS} pupils in one second, listed exactly once`,
      `${once}, over ${counts.dropped} dropped connections`,
      `${PUPILS}`,
      once === PUPILS && listed.length === PUPILS,
    ];
  });

/** Runs in the page. A timer that never rests shows how long the page is held up. @param {string} text */
async function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const start = performance.now();
  const seen = new Set();
  let [last, blocked] = [start, 0];
  document
    .querySelector("[data-class-paste]")
    ?.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  while (!document.querySelector(".paste [role=status]")?.textContent) {
    await new Promise((resolve) => setTimeout(resolve));
    seen.add(document.querySelector(".paste progress")?.getAttribute("value"));
    [last, blocked] = [performance.now(), Math.max(blocked, performance.now() - last)];
  }
  seen.delete(undefined);
  return { ms: last - start, blocked, steps: seen.size };
}

/** Each pupil hands in twice. @param {Lab} lab @param {string} url @param {Class} set @param {number} count */
function timePaste(lab, url, set, count) {
  const attempts = [set.attempt(1, [[1, 2]]), set.attempt(2)];
  const lines = Array.from({ length: count / 2 }, (_, number) =>
    set.pupil(`Pupil ${number}`),
  ).flatMap((pupil) =>
    attempts.map((moves) => `12:00 ${url}#handin=${toCode(pupil.envelope(moves))}`),
  );
  return samples(() =>
    lab.coldPage({ slow: true }, async (page) => {
      await openTable(page, url, set);
      return page.evaluate(paste, lines.join("\n"));
    }),
  );
}

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function classroom(lab, url) {
  const { Engine } = await import("../lib/engine.js");
  const relay = new URL("/relay", url).href.replace("http", "ws");
  const few = await timePaste(lab, url, simulatedClass(Engine), 40);
  const many = await timePaste(lab, url, simulatedClass(Engine), 400);
  return [
    await handInAtOnce(lab, url, simulatedClass(Engine, relay)),
    ratioRow("A paste of 400 hand-ins, against one of 40", many.ms, few.ms, 12),
    timeRow("The longest that it holds up the page", many.blocked, 100),
    [
      "The steps of progress that it shows",
      `${median(many.steps)}`,
      "≥ 2",
      median(many.steps) >= 2,
    ],
  ];
}
