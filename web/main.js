// Wires the page to the app.
import { App } from "./app.js";
import { offerOffline } from "./offline.js";
import { addressLanguage } from "./play/address.js";
import { afterPaint, byId } from "./screen/dom.js";
import { modalEvents } from "./screen/modal.js";
import { showNotice } from "./screen/notice.js";
import { wireToolbar } from "./screen/toolbar.js";
import { chosenLanguage } from "./storage/preferences.js";
import { storeEvents } from "./storage/store.js";
import { setLanguage, words } from "./words/language.js";

function chooseLanguage() {
  const asked = addressLanguage()?.replace(/-[a-z]{2}$/, "") ?? chosenLanguage.get();
  const isKnown = asked === "ja" || asked === "en";
  setLanguage(isKnown ? asked : chosenLanguage.get());
  if (!isKnown) showNotice(words.notices.problems["bad-value"]("lang"));
}

/** @param {App} app */
function wire(app) {
  wireToolbar({
    reset: () => app.reset(),
    offer: () => app.takeOffer(),
    "other-mode": () => app.switchMode(),
    language: () => app.switchLanguage(),
    menu: () => app.openMenu(),
    "step-back": () => app.reviewing.stepBy(-1),
    "step-on": () => app.reviewing.stepBy(1),
    "step-out": () => app.reviewing.stop(),
  });
  byId("stepper").addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft") app.reviewing.stepBy(-1);
    if (key === "ArrowRight") app.reviewing.stepBy(1);
    if (key === "Escape") app.reviewing.stop();
  });
  modalEvents.addEventListener("toggle", () => app.followAttention());
  document.addEventListener("visibilitychange", () => app.followAttention());
  // After the draw, so that it goes inside a modal that the same pick opens.
  const sayNotSaving = () => queueMicrotask(() => showNotice(words.notices.notSaving));
  storeEvents.addEventListener("trouble", sayNotSaving, { once: true });
}

async function main() {
  chooseLanguage();
  const { engine, check, deal } = await (window.boot.started ??
    Promise.reject(new Error("No engine")));
  const app = new App(engine, check);
  wire(app);
  app.open(deal);
  app.followAttention();
  window.boot.handOver();
  afterPaint(offerOffline);
}

main().catch((error) => {
  byId("failure").hidden = false;
  console.error(error);
});
