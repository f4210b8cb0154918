// Whether an earlier release has left anything in this browser.
import { keysStartingWith } from "../../platform/store.js";

const OLD_KEY =
  /^((game|result|room|room-tab):.*|deck-draft(:.*)?|people|animals|children|sittings|setup|setup-draft|learners|studied|room-who|homework|pupil|handIns)$/;
const OLD_DATABASE = /^shinkei-suijaku(:(race|study|room|classroom))?$/;

export const oldKeys = () => keysStartingWith("").filter((key) => OLD_KEY.test(key));

export const hasOldKeys = () => oldKeys().length > 0;

export const oldDatabases = async () =>
  (await indexedDB.databases()).flatMap(({ name = "" }) => (OLD_DATABASE.test(name) ? name : []));

export const hasOldDatabases = async () => (await oldDatabases()).length > 0;
