import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../lib/run.js";
import { LOAD_RUNS, medians, ratioRow, visit } from "./lab.js";
import { watchBoard, watchLink } from "./probes.js";
import { RELEASE, serveRelease } from "./release.js";

/** @import { Lab, Row } from "./lab.js" */

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function link(lab, url) {
  const deck = readFileSync(join(ROOT, "tests/fixtures/deck-link-v1-thirty.txt"), "utf8").trim();
  const release = await serveRelease();
  const firstCard = (/** @type {string} */ site) =>
    lab.coldPage({ slow: true }, async (page) => {
      for (const probe of [watchBoard, watchLink]) await page.addInitScript(probe);
      await visit(page, `${site}?players=human#deck=${deck}`, 2500);
      return page.evaluate(() => window.facesPainted);
    });
  const { before, now } = await medians(
    async () => ({ before: await firstCard(release.url), now: await firstCard(url) }),
    LOAD_RUNS,
  );
  release.close();
  return [ratioRow(`A link with 30 word pairs, against ${RELEASE}`, now, before, 1.15)];
}
