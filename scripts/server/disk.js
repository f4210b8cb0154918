// Retained messages in a LevelDB database, so that they outlast the process.
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";

/** @typedef {{ topic: string, payload: Buffer, qos: 0 | 1 | 2, storedAt: number }} Retained */
/** @typedef {Awaited<ReturnType<typeof openDisk>>} Disk */

/** @param {string} folder @param {any} error */
function troubleWith(folder, error) {
  const { code, message } = error.cause ?? error;
  const subject = `The relay's folder ${folder}`;
  if (code === "LEVEL_LOCKED") return `${subject} is in use by another relay.`;
  if (
    code === "LEVEL_CORRUPTION" ||
    error.code === "LEVEL_DECODE_ERROR" ||
    /MANIFEST/.test(message)
  )
    return `${subject} is damaged (${message}). Move it away, and the relay starts empty.`;
  return `${subject} cannot be written (${message}).`;
}

/** @param {string} path */
async function load(path) {
  await mkdir(path, { recursive: true, mode: 0o700 });
  /** @type {ClassicLevel<string, Omit<Retained, "topic" | "payload"> & { payload: string }>} */
  const database = new ClassicLevel(path, { valueEncoding: "json" });
  try {
    await database.open();
    /** @type {Retained[]} */
    const messages = [];
    for await (const [topic, value] of database.iterator()) {
      messages.push({ ...value, topic, payload: Buffer.from(value.payload, "base64") });
    }
    // LevelDB skips a damaged stretch of its journal, and says so only here.
    const hasGaps = /dropping \d+ bytes/.test(await readFile(join(path, "LOG"), "utf8"));
    return { database, messages, hasGaps };
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** @param {string} folder */
export async function openDisk(folder) {
  // A folder of its own, since LevelDB deletes files with names like its own.
  const { database, messages, hasGaps } = await load(join(folder, "retained")).catch((error) => {
    throw new Error(troubleWith(folder, error));
  });
  if (hasGaps) console.error(`The relay's folder ${folder} was damaged. Some messages are lost.`);

  /** One batch is written at a time, which keeps the order. @type {Map<string, Retained | undefined>} */
  let changes = new Map();
  let written = Promise.resolve(true);

  /** @param {boolean} wasWritten The batch before, so that a full disk is reported once. */
  async function writeChanges(wasWritten) {
    const batch = changes;
    changes = new Map();
    try {
      const writing = database.batch();
      for (const [topic, message] of batch) {
        if (!message) writing.del(topic);
        else {
          const { payload, qos, storedAt } = message;
          writing.put(topic, { payload: payload.toString("base64"), qos, storedAt });
        }
      }
      await writing.write({ sync: true });
      return true;
    } catch (error) {
      if (wasWritten) console.error(troubleWith(folder, error));
      return false;
    }
  }

  return {
    /** What was there at the start. It is given once, so that what is forgotten can be freed. */
    takeMessages: () => messages.splice(0),
    /**
     * @param {string} topic
     * @param {Retained} [message] None erases it.
     * @returns {Promise<boolean>} Whether it is on the disk.
     */
    write(topic, message) {
      if (changes.size === 0) written = written.then(writeChanges);
      changes.set(topic, message);
      return written;
    },
    close: () => written.then(() => database.close()),
  };
}
