// Short scripts that lead where chance alone would seldom get. Chance takes over from there.
import { makeDeck } from "../../web/household/decks/deck.js";
import { encodeDeck } from "../../web/household/decks/payload.js";
import { classroom } from "../../web/words/en/classroom.js";
import { decks } from "../../web/words/en/decks.js";
import { records } from "../../web/words/en/records.js";
import { setup } from "../../web/words/en/setup.js";
import { expect } from "../browser/support.js";
import { LIST, ROOM_GAMES } from "./stock.js";

const IN_EARNEST = { kinds: ["remembered", "remembered", "card", "wait"] };
const TURNS_EACH = 8;
const ROWS = LIST.split("\n")
  .map((line) => line.split("\t"))
  .map(([front, back]) => [front, back ?? front]);

const anyList = ({ random }) => `${LIST}\n${Math.floor(random() * 1000)}\tnumber`;

/** Each device in turn, at random. */
async function takeTurns(monkey, ...tabs) {
  for (let turn = 0; turn < TURNS_EACH; turn++) for (const tab of tabs) await monkey.step(tab, 12);
}

async function sitDown(tab, monkey) {
  await tab.arrive("?cards=4");
  await tab.click("#menu");
  await tab.click("dialog.menu button", setup.tile);
  await tab.click("dialog.setup .actions .primary");
  // It starts, or asks somebody's age.
  await tab.find("dialog:not([open]), dialog [name^=age-]:focus");
  await monkey.play(tab, 40, IN_EARNEST);
}

async function editDeck(tab, monkey) {
  async function save(list) {
    await tab.type("[data-deck-text]", list);
    await tab.click("dialog .actions button", decks.save);
    await tab.find("[data-library-deck]");
  }
  const list = anyList(monkey);
  await tab.arrive("#decks");
  await save(list);
  await monkey.play(tab, 0);
  await tab.click("[data-library-deck] .choices button", decks.edit);
  await save(`${list}\n鳥\tbird`);
}

/** Whatever two devices do in a room, they must agree on its games once both are back in it. */
async function meetInRoom(maker, monkey) {
  const { guest } = monkey;
  const both = [maker, guest];
  await maker.arrive(`?${monkey.anyOf(ROOM_GAMES)}#room`);
  const link = await maker.find("[data-room-link]");
  await guest.arrive(link);
  await guest.click("[data-room-join]");
  await guest.find("dialog[open].room:not(.room-welcome)");
  await maker.find(".roster li + li");
  await maker.click("[data-room-start]");
  for (const tab of both) await tab.find("body:has(.room-bar) dialog:not([open])");
  for (const tab of [...both, ...both, ...both]) await monkey.play(tab, 12, IN_EARNEST);
  await takeTurns(monkey, ...both);

  const key = `shinkei-suijaku:visit:${link.split("room=")[1]}`;
  const storedOn = ({ page }) => page.evaluate((one) => JSON.parse(localStorage[one]).value, key);
  for (const tab of both) await tab.arrive(link);
  await expect(async () => {
    const [made, joined] = await Promise.all(both.map(storedOn));
    if (made.room.plan.removed.includes(joined.own[0].id)) return;
    expect(joined.room.games).toEqual(made.room.games);
  }).toPass({ intervals: [20], timeout: 60_000 });
}

async function setWork(teacher, monkey) {
  const { guest: pupil } = monkey;
  // By link, since the editor may open on a draft with photos, which cannot be set.
  const deck = makeDeck("Homework", [...ROWS, [`${Math.floor(monkey.random() * 1000)}`, "number"]]);
  await teacher.arrive(`#deck=${await encodeDeck(deck)}`);
  await teacher.click("#menu");
  await teacher.click("dialog.menu button", deck.title);
  await teacher.click("dialog.decks .actions button", decks.handOut);
  await teacher.click("dialog button", classroom.setWork);
  await teacher.click("dialog.classroom .actions .primary");
  await pupil.arrive(await teacher.find("[data-class-link]"));
  await pupil.type("dialog.classroom input", monkey.anyOf(["さくら", "Ken", "2"]));
  await pupil.click("dialog.classroom .actions .primary");
  await pupil.click("dialog.work .actions .primary");
  await monkey.play(pupil, 60, IN_EARNEST);
  await takeTurns(monkey, pupil);
}

async function enterDojo(tab, monkey) {
  await tab.arrive("#dojo");
  await tab.click("dialog [data-dojo-play]");
  await tab.find("dialog:not([open])");
  await monkey.play(tab, 80, IN_EARNEST);
}

async function openRecords(tab) {
  await tab.arrive("?cards=4");
  await tab.click("#menu");
  await tab.click(".menu-own button", records.title);
  await tab.find("dialog.records");
}

export const ERRANDS = [sitDown, editDeck, meetInRoom, setWork, enterDojo, openRecords];
