// One file that holds everything on this device, and the way to erase it all.
import { words } from "../../words/language.js";

/** @import { Hooks } from "../../table/index.js" */

export const open = async () => (await import("./screen.js")).openBackup();

export { open as openLink };

async function reminder() {
  const { isBackupDue } = await import("../../household/backup/index.js");
  return (await isBackupDue()) ? words.backup.due : "";
}

/** @type {Hooks["menu"]} */
export const menu = () => [
  { group: "own", order: 4, title: words.backup.title, detail: reminder(), take: open },
];
