// The actions that come from outside the page.
import { GESTURES } from "./gestures.js";
import { ADDRESSES, INSIDE, KEYS, SIZES, weighted } from "./stock.js";

async function touch({ page, devtools }, { random, anyOf }) {
  const aim = async (id) => {
    const target = [anyOf(INSIDE), random(), anyOf([0, 1000, 1000])];
    return { id, ...(await page.evaluate((args) => window.monkey.aim(...args), target)) };
  };
  const gesture = GESTURES[random() < 0.5 ? "tap" : anyOf(Object.keys(GESTURES))];
  for (const event of gesture(await aim(0), gesture.length > 1 && (await aim(1)))) {
    await devtools.send("Input.dispatchTouchEvent", event);
  }
}

const press = ({ page }, { anyOf }) => page.keyboard.press(anyOf(KEYS));
const resize = ({ page }, { anyOf }) => page.setViewportSize(anyOf(SIZES));
const reload = (tab) => tab.reload();
const back = (tab) => tab.back();
const openAddress = (tab, { anyOf }) => tab.visit(anyOf(ADDRESSES));
const followLink = (tab, { anyLink }) => tab.visit(anyLink());
const switchTab = (_, { tabs }) => void tabs.reverse();

async function takeOver(tab, monkey) {
  const other = monkey.tabs.find((one) => one !== tab);
  await other.visit(tab.page.url());
  await other.click("#offer");
  await monkey.play(other, 20, { after: "takeOver" });
}

export const OUTSIDE = weighted([
  [110, touch],
  [52, press],
  [6, resize],
  [5, reload],
  [6, back],
  [8, openAddress],
  [5, followLink],
  [6, switchTab],
  [2, takeOver],
]);
