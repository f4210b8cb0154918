import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../lib/run.js";
import { serveBaseline } from "./baseline.js";
import { LOAD_RUNS, visit } from "./lab.js";
import { quickTurn } from "./load.js";
import { watchBoard, watchLink } from "./probes.js";
import { ratioRow, samples } from "./report.js";

/** @import { Lab, Row } from "./lab.js" */

/** 1.15 times the ratio of the release 00a9439: 1,467 ms against 914 ms. */
const MOST = 1.84;

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function link(lab, url) {
  const deck = readFileSync(join(ROOT, "tests/fixtures/deck-link-v1-thirty.txt"), "utf8").trim();
  const baseline = await serveBaseline();
  const firstCard = () =>
    lab.coldPage({ slow: true }, async (page) => {
      for (const probe of [watchBoard, watchLink]) await page.addInitScript(probe);
      await visit(page, `${url}?players=human#deck=${deck}`, 2500);
      return page.evaluate(() => window.facesPainted);
    });
  const { base, card } = await samples(
    async () => ({ base: (await quickTurn(lab, baseline.url)).turn, card: await firstCard() }),
    LOAD_RUNS,
  );
  baseline.close();
  return [
    ratioRow("A link with 30 word pairs, against the baseline's first turn", card, base, MOST),
  ];
}
