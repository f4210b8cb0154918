import { mkdirSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { buildPage } from "./lib/builds.js";
import { fail, findProgram, outputOf, ROOT, run } from "./lib/run.js";
import { NEEDS, setUp } from "./lib/set-up.js";

const SERVERS = ["mosquitto", "nats-server", "nginx"];
const FOLDER = join(ROOT, "build/relays");
const LIBRARIES = join(FOLDER, "usr/lib", outputOf("c++", ["-print-multiarch"]));
const PROGRAMS = ["usr/sbin", "usr/bin"].map((folder) => join(FOLDER, folder));
process.env.PATH = [process.env.PATH, "/usr/sbin", ...PROGRAMS].join(delimiter);

/** Unpacked and not installed, since installing a server starts it as a service. @param {string[]} names */
async function unpackFromDebian(names) {
  if (!findProgram("apt-get")) fail(`Please put these on the PATH: ${names.join(" ")}`);
  const plan = outputOf("apt-get", ["install", "--simulate", "--no-install-recommends", ...names]);
  const packages = plan.match(/(?<=^Inst )\S+/gm) ?? fail("Please run `sudo apt-get update`.");
  console.error(`Unpacking into build/relays: ${packages.join(" ")}`);
  const download = 'cd "$0" && apt-get download "$@"';
  await run("sh", ["-c", download, FOLDER, ...packages], { quiet: true });
  for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".deb"))) {
    await run("dpkg", ["--extract", join(FOLDER, file), FOLDER]);
  }
}

await setUp(...NEEDS.page, "openssl");
mkdirSync(FOLDER, { recursive: true });
const missing = SERVERS.filter((name) => !findProgram(name));
if (missing.length > 0) await unpackFromDebian(missing);
await buildPage();

const [certificate, key] = ["fullchain.pem", "privkey.pem"].map((name) => join(FOLDER, name));
const selfSigned = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost";
const forLoopback = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key];
await run("openssl", [...selfSigned.split(" "), ...forLoopback], { quiet: true });
await run(
  "node",
  [
    "--import",
    "./tests/web/styles-hook.js",
    "--test",
    "--test-reporter=spec",
    "tests/brokers/play.test.js",
  ],
  {
    env: { LD_LIBRARY_PATH: LIBRARIES, NODE_EXTRA_CA_CERTS: certificate },
  },
);
