/**
 * @param {import("../../../engine/engine.js").Engine} engine Its own.
 * @returns {import("./protocol.js").Judge}
 */
export const refereeWith =
  (engine) =>
  ({ save, seats, picks }) =>
    engine.replayLog(save, seats, picks).error;
