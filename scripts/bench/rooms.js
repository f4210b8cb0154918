import { ratioRow, samples, timeRow } from "./report.js";
import { CARDS, crowdOf } from "./rooms/crowd.js";
import { farPick, localPick, ownPick, recovery } from "./rooms/pages.js";

/** @import { Lab, Row } from "./lab.js" */

/** @param {number} bytes */
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function rooms(lab, url) {
  const { local, own, far } = await samples(
    async () => ({
      local: await localPick(lab, url),
      own: await ownPick(lab, url),
      far: await farPick(lab, url),
    }),
    3,
  );
  const back = await recovery(lab, url);
  const [hundred, thousand] = [await crowdOf(100), await crowdOf(1000)];
  const { unfinished, picks } = thousand;
  /** @type {(what: string, figure: "bytesEach" | "memoryEach") => Row} */
  const costRow = (what, figure) => [
    `${what}, at 100 and 1,000 rooms`,
    [hundred, thousand].map((crowd) => kilobytes(crowd[figure])).join(", "),
    "",
    true,
  ];
  return [
    ratioRow("A room's pick on its own device, against a local one", own, local),
    ratioRow("On the other device, over loopback", far, local),
    timeRow("Back in play after the network is", back, 2000),
    [
      "Of 1,000 rooms, games that lost a move",
      `${unfinished} (${picks} picks)`,
      "0",
      unfinished === 0,
    ],
    ["Their delivery, 95th percentile", `${thousand.delivery.toFixed(0)} ms`, "", true],
    costRow("Relay memory a room", "memoryEach"),
    costRow(`Traffic of a ${CARDS}-card game`, "bytesEach"),
  ];
}
