/** 32-bit FNV-1a. To go on from an earlier text, give its checksum. @param {string} text */
export function checksumOf(text, hash = 2166136261) {
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 16777619);
  return hash >>> 0;
}
