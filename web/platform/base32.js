// Bytes as digits and letters, which chat apps leave alone and a QR code packs tightly.

/**
 * The same bits in groups of another size, the last one filled up with zeros.
 * @param {Iterable<number>} groups
 * @param {number} from
 * @param {number} to
 */
function regroup(groups, from, to) {
  const result = [];
  let [bits, count] = [0, 0];
  for (const group of groups) {
    bits = (bits << from) | group;
    for (count += from; count >= to; count -= to) result.push((bits >> (count - to)) % 2 ** to);
    bits %= 2 ** count;
  }
  return count > 0 ? [...result, bits << (to - count)] : result;
}

/** @param {Uint8Array} bytes */
export const toBase32 = (bytes) =>
  regroup(bytes, 8, 5)
    .map((digit) => digit.toString(32))
    .join("");

/** @param {string} text */
export function fromBase32(text) {
  const digits = [...text].map((digit) => Number.parseInt(digit, 32));
  return new Uint8Array(regroup(digits, 5, 8)).slice(0, Math.floor((text.length * 5) / 8));
}
