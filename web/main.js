// The page's first part: all that the duel and the time attack need.
import "./styles/index.css";
import { App } from "./app.js";
import { secondPart } from "./boot/second-part.js";
import { engineStarted } from "./boot/started.js";
import { wireControls } from "./controls.js";
import { offerOffline } from "./offline.js";
import { openAddress } from "./play/opening.js";
import { listenToPointers } from "./screen/input.js";
import { showLanguage } from "./screen/screen.js";
import { afterPaint } from "./screen/tasks.js";
import { chosenLook } from "./storage/preferences.js";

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
