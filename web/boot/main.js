// The page's first part: all that the duel and the time attack need.
import "./first.css";
import { engineStarted } from "../engine/index.js";
import { chosenLook } from "../platform/preferences.js";
import { afterPaint } from "../platform/tasks.js";
import { App } from "../table/app.js";
import { wireControls } from "../table/controls.js";
import { openAddress } from "../table/open-link.js";
import { showLanguage } from "../table/view/table-view.js";
import { listenToPointers } from "../ui/presses.js";
import { offerOffline } from "./offline.js";
import { secondPart } from "./second-part.js";

async function main() {
  const { boot } = window;
  boot.arrived = true;
  const { engine, view } = await engineStarted();
  if (boot.language === "ja-Hira") await secondPart();
  showLanguage(boot.language);
  const app = new App(engine, view);
  await openAddress(app, boot.address);
  wireControls(app);
  listenToPointers();
  app.followAttention();
  boot.handOver();
  afterPaint(offerOffline);
  if (chosenLook.get() !== "plain") (await secondPart()).showLook(app);
}

main();
