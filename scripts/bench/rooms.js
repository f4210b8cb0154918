import { ratioRow, timeRow } from "./lab.js";
import { CARDS, crowdOf } from "./rooms/crowd.js";
import { farPick, localPick, ownPick, recovery } from "./rooms/pages.js";

/** @import { Lab, Row } from "./lab.js" */

/** "As fast as", allowing for the scatter of a percentile between runs. */
const AS_FAST = 1.1;

/** @param {number} bytes */
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function rooms(lab, url) {
  const local = await localPick(lab, url);
  const [own, far] = [await ownPick(lab, url), await farPick(lab, url)];
  const back = await recovery(lab, url);
  const [one, hundred, thousand] = [await crowdOf(1), await crowdOf(100), await crowdOf(1000)];
  const { unfinished, picks } = thousand;
  /** @type {(what: string, figure: "bytesEach" | "memoryEach") => Row} */
  const costRow = (what, figure) => [
    `${what}, at 100 and 1,000 rooms`,
    [hundred, thousand].map((crowd) => kilobytes(crowd[figure])).join(", "),
    "",
    true,
  ];
  return [
    ratioRow("A room's pick on its own device, against a local one", own, local, AS_FAST),
    ratioRow("On the other device, over loopback", far, local, 1.5),
    timeRow("Back in play after the network is, worst of 5", back, 2000),
    [
      "Of 1,000 rooms, games that lost a move",
      `${unfinished} (${picks} picks)`,
      "0",
      unfinished === 0,
    ],
    ratioRow(
      "Their delivery, 95th percentile, against one room",
      thousand.delivery,
      one.delivery,
      2,
    ),
    costRow("Relay memory a room", "memoryEach"),
    costRow(`Traffic of a ${CARDS}-card game`, "bytesEach"),
  ];
}
