/**
 * The duel and the time attack keep their specified look. Every other game is decorated.
 * @param {import("../../engine/engine.js").View} view
 */
export const isOwnersGame = ({ setup, daily }) => setup.isClassic && !daily;
