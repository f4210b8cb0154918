// Short scripts that lead where chance alone would seldom get. Chance takes over from there.
import { expect } from "../support.js";
import { LABELS, LIST, ROOM_GAMES } from "./stock.js";

/** A page of its own, since a new fragment alone would open over whatever is on the screen. */
async function arrive(tab, address) {
  const link = new URL(address, tab.url);
  link.searchParams.set("errand", ++arrive.count);
  await tab.visit(link.href);
}
arrive.count = 0;

async function editDeck({ tab, random, play }) {
  const save = async (list) => {
    await tab.type("[data-deck-text]", list);
    await tab.click("dialog .actions button", LABELS.save);
    await tab.find("[data-library-deck]");
  };
  const list = `${LIST}\n${Math.floor(random() * 1000)}\tnumber`;
  await arrive(tab, "#decks");
  await save(list);
  await play(tab, 0);
  await tab.click("[data-library-deck] button", LABELS.edit);
  await save(`${list}\n鳥\tbird`);
}

async function sitDown({ tab }) {
  await arrive(tab, "?cards=4&lang=en");
  await tab.click("#menu");
  await tab.click("dialog.menu section:nth-of-type(2) .tile");
  await tab.click("dialog.setup .actions .primary");
  await tab.find("dialog:not([open])");
}

/** Two devices play at random by turns. Whatever they did, once both are back they must agree. */
async function meet({ tab: maker, guest, anyOf, play, step }) {
  await arrive(maker, `?${anyOf(ROOM_GAMES)}#room`);
  await maker.find("[data-room-link]");
  const link = await maker.page.locator("[data-room-link]").inputValue();
  await arrive(guest, link);
  await guest.click("[data-room-join]");
  await maker.find(".roster li + li");
  await maker.click("[data-room-start]");
  for (const tab of [maker, guest]) await tab.find("body:has(.room-bar) dialog:not([open])");

  for (let round = 0; round < 12; round++) {
    for (const tab of [maker, guest]) await (round > 2 ? step(tab, 12) : play(tab, 12));
  }

  const secret = link.slice(-32);
  const storedOn = ({ page }) =>
    page.evaluate((key) => {
      window.passTime(100);
      return JSON.parse(localStorage.getItem(key));
    }, `shinkei-suijaku:room:${secret}`);
  for (const tab of [maker, guest]) await arrive(tab, link);
  await expect(async () => {
    const [made, joined] = await Promise.all([maker, guest].map(storedOn));
    if (made.room.plan.removed.includes(joined.device)) return;
    expect(joined.room.games).toEqual(made.room.games);
  }).toPass({ intervals: [20], timeout: 30_000 });
}

export const ERRANDS = [editDeck, sitDown, meet];
