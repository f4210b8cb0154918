import { fail } from "./run.js";

/**
 * The parts named on the command line or, if none is, all of them.
 * @template Part
 * @param {string} command
 * @param {Record<string, Part>} parts
 */
export function chooseParts(command, parts) {
  const asked = process.argv.slice(2);
  if (asked.some((name) => !Object.hasOwn(parts, name))) {
    fail(`usage: ${command} [${Object.keys(parts).join("] [")}]`);
  }
  return Object.entries(parts).filter(([name]) => asked.length === 0 || asked.includes(name));
}
