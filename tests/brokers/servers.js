// The configurations of scripts/relays, running on loopback with only their ports and paths changed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";
import { freePort } from "../../scripts/harness/ports.js";

const freeAddress = async () => `127.0.0.1:${await freePort()}`;
const scratch = () => mkdtempSync(join(tmpdir(), "shinkei-"));

function configured(name, changes) {
  let text = readFileSync(`scripts/relays/${name}`, "utf8");
  for (const [from, to] of Object.entries(changes)) {
    assert.ok(text.includes(from), `${name} has no "${from}"`);
    text = text.replaceAll(from, to);
  }
  return text;
}

/** Runs a server from a folder until the test ends. Gives ways to end it sooner, and to rerun it. */
function start(t, folder, [command, ...args], config, env) {
  const file = join(folder, "config");
  writeFileSync(file, config);
  let server;
  let ended;
  function run() {
    server = spawn(command, [...args, "-c", file], { env: { ...process.env, ...env } });
    let log = "";
    server.stderr.on("data", (text) => (log += text));
    ended = once(server, "exit").then(([code]) => code && t.diagnostic(log));
  }
  function kill(signal = "SIGKILL") {
    server.kill(signal);
    return ended;
  }
  run();
  t.after(() => kill().then(() => rmSync(folder, { recursive: true })));
  return { kill, run };
}

export const connect = (url) => mqtt.connectAsync(url, { reconnectPeriod: 0 }, false);

export async function answering(url) {
  for (const deadline = Date.now() + 60_000; ; await sleep(200)) {
    const client = await connect(url).catch((error) => assert.ok(Date.now() < deadline, error));
    if (client) return client.endAsync().then(() => url);
  }
}

/** With a password, it is changed as docs/hosting.md says. */
export async function startMosquitto(t, password) {
  const [folder, port] = [scratch(), await freePort()];
  const passwords = join(folder, "passwords");
  if (password) execFileSync("mosquitto_passwd", ["-c", "-b", passwords, "player", password]);
  const config = configured("mosquitto.conf", {
    8081: port,
    "/var/lib/mosquitto": folder,
    "/etc/mosquitto": resolve("scripts/relays"),
    ...(password && {
      "allow_anonymous true": `allow_anonymous false\npassword_file ${passwords}`,
    }),
  });
  const debians = `user ${userInfo().username}\npersistence_location ${folder}/`;
  const server = start(t, folder, ["mosquitto"], `${debians}\n${config}`);
  const login = password ? `player:${encodeURIComponent(password)}@` : "";
  return { ...server, url: await answering(`ws://${login}127.0.0.1:${port}/mqtt`) };
}

export async function startNatsCluster(t) {
  const peers = [await freeAddress(), await freeAddress(), await freeAddress()];
  const nodes = peers.map(async (peer, number) => {
    const [folder, address] = [scratch(), await freeAddress()];
    const server = start(t, folder, ["nats-server"], configured("nats.conf", {}), {
      NODE: `relay${number}`,
      STORE: `"${folder}"`,
      WEBSOCKET: `"${address}"`,
      CLUSTER: `"${peer}"`,
      ROUTES: JSON.stringify(peers.map((other) => `nats://${other}`)),
    });
    return { ...server, url: await answering(`ws://${address}/mqtt`) };
  });
  return Promise.all(nodes);
}

/** Gives the wss: address. `spares` are used only while none of `nodes` answers. */
export async function startNginx(t, nodes, spares = []) {
  const [folder, address] = [scratch(), await freeAddress()];
  const line = ({ url }) =>
    `server ${new URL(url).host}${nodes.some((n) => n.url === url) ? "" : " backup"};`;
  const site = configured("nginx.conf", {
    "server 127.0.0.1:8081;": [...nodes, ...spares].map(line).join("\n"),
    "listen 443": `listen ${address}`,
    "/etc/letsencrypt/live/relay.example.com": dirname(process.env.NODE_EXTRA_CA_CERTS),
  });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const config = `daemon off; master_process off; pid pid; events {}
    http { access_log off; ${temporary.map((use) => `${use}_temp_path ${use};`).join(" ")} ${site} }`;
  start(t, folder, ["nginx", "-p", folder, "-e", "stderr"], config);
  return answering(`wss://${address}/mqtt`);
}
