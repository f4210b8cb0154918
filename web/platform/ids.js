export const randomUint32 = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** The time and a random number, in base 36. */
export const newId = (time = Date.now()) => `${time.toString(36)}-${randomUint32().toString(36)}`;

/** @param {string} id */
export const timeOfId = (id) => Number.parseInt(id, 36) || 0;
