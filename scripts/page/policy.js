import { hashOf } from "../server/site.js";

/**
 * A Content-Security-Policy that allows these scripts and styles alone.
 * @param {string[]} scripts
 * @param {string[]} styles
 */
export function policyFor(scripts, styles) {
  const hashes = (/** @type {string[]} */ texts) =>
    texts.map((text) => `'${hashOf(text)}'`).join(" ");
  const policy = [
    "default-src 'none'",
    // 'strict-dynamic' lets the first part run the later ones, whose hashes would delay the board.
    `script-src ${hashes(scripts)} 'strict-dynamic' 'wasm-unsafe-eval'`,
    `style-src ${hashes(styles)}`,
    "img-src 'self' data: blob:",
    // A room's maker may name any relay.
    "connect-src ws: wss:",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
}
