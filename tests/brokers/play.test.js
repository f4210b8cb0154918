// Whole games on other brokers, with the page's own client. `npm run test:relays` runs this.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { playRoom } from "../../scripts/harness/room-game.js";
import { connect, startMosquitto, startNatsCluster, startNginx } from "./servers.js";

const CLASS = `shinkei/${"0123456789abcdef".repeat(2)}`;
const PATIENCE = { timeout: 180_000 };

/** What a class needs: a hand-in waits for a teacher who comes later. */
async function handInAndCollect(pupilsUrl, teachersUrl) {
  const pupil = await connect(pupilsUrl);
  await pupil.publishAsync(`${CLASS}/in/pupil`, "sealed", { qos: 1, retain: true });
  await pupil.endAsync();
  const teacher = await connect(teachersUrl);
  const collected = once(teacher, "message");
  await teacher.subscribeAsync(`${CLASS}/in/+`);
  assert.equal(`${(await collected)[1]}`, "sealed");
  await teacher.endAsync();
}

test("Mosquitto carries a game and a hand-in, behind TLS", PATIENCE, async (t) => {
  const url = await startNginx(t, [await startMosquitto(t)]);
  await playRoom([url, url]);
  await handInAndCollect(url, url);
});

test("NATS", PATIENCE, async (t) => {
  const [first, second, third] = await startNatsCluster(t);

  await t.test("carries a game and a hand-in from one node to another", async () => {
    await playRoom([first.url, second.url]);
    await handInAndCollect(second.url, third.url);
  });

  await t.test("goes on when the maker's node is killed in mid-game", async () => {
    const urls = [await startNginx(t, [first], [third]), await startNginx(t, [second])];
    const KILLED_AT = 7;
    const delays = await playRoom(urls, { picked: (picks) => picks === KILLED_AT && first.kill() });
    await assert.rejects(connect(first.url));
    t.diagnostic(`The longest wait was ${Math.round(Math.max(...delays.slice(KILLED_AT)))} ms.`);
  });
});
