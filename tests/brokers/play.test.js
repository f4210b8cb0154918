// Whole games on other brokers, with the page's own client. `npm run test:relays` runs this.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playRoom } from "../../scripts/harness/room-game.js";
import { tryRelay } from "../../web/platform/relay.js";
import { relayAddressOf } from "../../web/platform/relay-address.js";
import { startCommand, temporaryFolder } from "../relay/command.js";
import { online } from "../relay/page-client.js";
import { handInAndCollect } from "./class-work.js";
import { answering, connect, startMosquitto, startNatsCluster, startNginx } from "./servers.js";

const PATIENCE = { timeout: 180_000 };

/** All at once, as a machine that is shut down overnight. */
const restarting = (servers, signal) => async () => {
  await Promise.all(servers.map(({ kill }) => kill(signal)));
  for (const { run } of servers) run();
  await Promise.all(servers.map(({ url }) => answering(url)));
};

test("the embedded relay keeps a hand-in through a restart", PATIENCE, async (t) => {
  const data = temporaryFolder();
  const { url, port, kill } = await startCommand(t, ["--port", "0", "--data", data]);
  await handInAndCollect(url, url, async () => {
    await kill();
    await startCommand(t, ["--port", port, "--data", data]);
  });
});

test(
  "Mosquitto carries a game behind TLS, and a hand-in through a restart",
  PATIENCE,
  async (t) => {
    const server = await startMosquitto(t);
    const url = await startNginx(t, [server]);
    await playRoom([url, url]);
    await handInAndCollect(url, url, restarting([server], "SIGTERM"));
  },
);

test(
  "Mosquitto with a password admits only those who have it, and only here",
  PATIENCE,
  async (t) => {
    const password = "p@ss:w/rd#1%";
    const { host } = new URL((await startMosquitto(t, password)).url);
    const address = relayAddressOf(`ws://player:${password}@${host}/mqtt`);
    await playRoom([address, address]);
    await handInAndCollect(address, address);
    for (const login of ["", "player:guess@"]) {
      assert.equal(await tryRelay(`ws://${login}${host}/mqtt`), "denied");
    }
    const { relay } = await online(t, address);
    // Mosquitto acknowledges what its rules forbid.
    assert.equal(await relay.store("elsewhere", Uint8Array.of(1)), true);
    assert.equal(await relay.readBack("elsewhere"), undefined);
  },
);

test("NATS", PATIENCE, async (t) => {
  const nodes = await startNatsCluster(t);
  const [first, second, third] = nodes;

  await t.test("carries a game and a hand-in from one node to another", async () => {
    await playRoom([first.url, second.url]);
    await handInAndCollect(second.url, third.url);
  });

  await t.test("keeps a hand-in through a restart of every node", () =>
    handInAndCollect(first.url, second.url, restarting(nodes, "SIGTERM")),
  );

  await t.test("goes on when the maker's node is killed in mid-game", async () => {
    const urls = [await startNginx(t, [first], [third]), await startNginx(t, [second])];
    const KILLED_AT = 7;
    const delays = await playRoom(urls, { picked: (picks) => picks === KILLED_AT && first.kill() });
    await assert.rejects(connect(first.url));
    t.diagnostic(`The longest wait was ${Math.round(Math.max(...delays.slice(KILLED_AT)))} ms.`);
  });
});
