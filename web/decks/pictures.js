import { html } from "../screen/dom.js";
import { language } from "../words/language.js";

/**
 * By the engine's name for the picture, which is also its English one: the emoji and the Japanese.
 * @type {Record<string, [string, string]>}
 */
const PICTURES = {
  apple: ["🍎", "りんご"],
  dog: ["🐶", "いぬ"],
  car: ["🚙", "くるま"],
  star: ["⭐", "ほし"],
  banana: ["🍌", "バナナ"],
  cat: ["🐱", "ねこ"],
  fish: ["🐟", "さかな"],
  tulip: ["🌷", "チューリップ"],
  grapes: ["🍇", "ぶどう"],
  rabbit: ["🐰", "うさぎ"],
  train: ["🚂", "きしゃ"],
  frog: ["🐸", "かえる"],
  cake: ["🍰", "ケーキ"],
  panda: ["🐼", "パンダ"],
  rocket: ["🚀", "ロケット"],
  elephant: ["🐘", "ぞう"],
  carrot: ["🥕", "にんじん"],
  lion: ["🦁", "ライオン"],
  ball: ["⚽", "ボール"],
  turtle: ["🐢", "かめ"],
  ribbon: ["🎀", "リボン"],
  monkey: ["🐵", "さる"],
  ship: ["🚢", "ふね"],
  pig: ["🐷", "ぶた"],
  umbrella: ["☔", "かさ"],
  penguin: ["🐧", "ペンギン"],
};

/** @type {import("../play/game.js").Faces} */
export const pictureFaces = {
  id: ({ face }) => `${face}`,
  name: ({ face = "" }) => (language === "en" ? face : PICTURES[face][1]),
  draw: ({ face = "" }) => html("span", { class: "face letter" }, PICTURES[face][0]),
};
