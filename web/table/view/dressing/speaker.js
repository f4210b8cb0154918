// The button at the end of the status bar that switches sound.
import { soundOn } from "../../../platform/preferences.js";
import { button, byId, setAttributes, svgNode } from "../../../ui/dom.js";
import { words } from "../../../words/language.js";
import { soundEvents, switchSound } from "../sound.js";

const CONE = "M3 9.5h3.5l5-4v13l-5-4H3z";
const WAVES = "M15 9a4.5 4.5 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12";
const CROSS = "M16 9.5l5 5m0-5-5 5";

const drawing = svgNode("path", { class: "stroked" });
const speaker = button(
  { id: "speaker", click: press },
  svgNode("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, drawing),
);

/** @param {Event} event */
function press(event) {
  // To the status bar it would be a tap that dismisses a miss.
  event.stopPropagation();
  switchSound(!soundOn.get());
}

function drawState() {
  const isOn = soundOn.get();
  setAttributes(drawing, { d: CONE + (isOn ? WAVES : CROSS) });
  setAttributes(speaker, { "aria-pressed": `${isOn}` });
}

/** @param {boolean} isShown */
export function showSpeaker(isShown) {
  if (!isShown) return speaker.remove();
  setAttributes(speaker, { "aria-label": words.status.sound, title: words.status.sound });
  if (!speaker.isConnected) byId("status-bar").append(speaker);
}

soundEvents.addEventListener("change", drawState);
drawState();
