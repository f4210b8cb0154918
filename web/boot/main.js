// The page's first part: all that the duel and the time attack need.
import "./first.css";
import { provideEngine } from "../engine/index.js";
import { FEATURES } from "../features/index.js";
import { openHousehold } from "../household/start.js";
import { notesBeforeReload } from "../platform/history.js";
import { afterPaint, nextTask } from "../platform/tasks.js";
import { wireControls } from "../table/controls.js";
import { GameTable } from "../table/game-table.js";
import { checkLanguage, languageFor, showLanguage } from "../table/language.js";
import { openAddress } from "../table/links.js";
import { listenToFailures, sayFailure } from "../ui/failure.js";
import { listenToPointers } from "../ui/presses.js";
import { listenToEscape } from "../ui/stack.js";
import { offerOffline } from "./offline.js";

async function main() {
  const { boot } = window;
  boot.arrived = true;
  const { Engine, engine, view } = await boot.started;
  provideEngine(Engine);
  // A download that was cut short of that language still plays in Japanese.
  await showLanguage(languageFor(boot.address)).catch(() => showLanguage("ja"));
  listenToFailures();
  let failure = await openHousehold();
  const table = new GameTable(engine, view, FEATURES);
  const notes = notesBeforeReload();
  try {
    await openAddress(table, { ...boot.address, isReload: "seats" in notes }, notes);
  } catch (error) {
    // The address stays as it came, so that a reload tries it again.
    failure = error;
    if (!table.hasGame) await table.dealer.open({ query: "" });
  }
  checkLanguage(boot.address);
  if (failure) sayFailure(failure);
  wireControls(table);
  listenToEscape();
  listenToPointers();
  table.followAttention();
  boot.handOver();
  afterPaint(offerOffline);
  await nextTask();
  await table.featureLoader.loadWanted();
}

main();
