// People on a device, made and seated as a family would.
import { expect } from "../support.js";

export const nameField = (page, seat) => page.getByRole("textbox", { name: `${seat}人目` });
export const face = (game, name) =>
  game.modal.locator(".who-chooser").getByRole("button", { name, exact: true });

/** Each is a name, or a name and an age. */
export async function addPeople(game, ...people) {
  await game.fromMenu("遊ぶ人");
  for (const [name, age] of people.map((person) => [person].flat())) {
    await game.press("新しい人");
    await game.page.getByLabel("名前", { exact: true }).fill(name);
    await game.press("加える");
    if (!age) continue;
    await game.page.locator("[data-person]", { hasText: name }).click();
    await game.press(age);
    await game.back();
  }
  await expect(game.page.locator("[data-person]").last()).toBeVisible();
}

/** Starts the game that is on the table again, for these names. */
export async function sitDown(game, ...names) {
  await game.fromMenu("みんなで遊ぶ");
  for (const [seat, name] of names.entries()) await nameField(game.page, seat + 1).fill(name);
  await game.press("はじめる");
  await expect(game.modal).toBeHidden();
}

/** Every key and value that the page has stored. */
export const storedText = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const database = await done(indexedDB.open("shinkei-suijaku:household"));
    const rows = await done(database.transaction("rows").objectStore("rows").getAll());
    database.close();
    return JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state, rows]);
  });
