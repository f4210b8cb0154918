import assert from "node:assert/strict";
import { test } from "node:test";
import { styleFaults } from "../../scripts/lint/styles.js";

const faultsOf = (files) =>
  styleFaults(Object.entries(files).map(([path, text]) => ({ path: `web/${path}`, text })));
const inRoom = (css) =>
  faultsOf({ "features/room/roster.css": css, "ui/screens.css": ".sheet, .note { margin: 0 }" });

test("the menu's pictures cannot recolour the classic cards, as when both used .art", () => {
  const menu = {
    "ui/art.css": ".art { color: black; background: green }",
    "ui/art.js": 'import "./art.css";',
    "features/menu/index.js": 'import { scene } from "../../ui/art.js";',
    "features/menu/menu.css": ".menu .art { width: 100% }",
  };
  assert.deepEqual(faultsOf(menu), []);
  for (const [path, text] of [
    ["features/looks/classic.css", ".classic .art { flex: 1 }"],
    ["features/looks/classic.js", 'html`<svg class="art"></svg>`'],
    ["table/view/classic.js", 'node("svg", { class: "pips art" })'],
  ]) {
    assert.deepEqual(faultsOf({ ...menu, [path]: text }), [
      `web/${path}: .art is styled by web/ui/art.css, whose module is not imported here`,
    ]);
  }
});

test("a selector needs a name of the feature's folder or of its stylesheet", () => {
  for (const selector of [
    ".room .note",
    "dialog.room-lobby",
    ".roster li",
    "#room-bar",
    "body:has(.room-bar) #reset",
    ":is(.room, .roster) p",
  ]) {
    assert.deepEqual(inRoom(`${selector} { margin: 0 }`), [], selector);
  }
  for (const selector of [
    "button",
    ":root",
    ".note",
    ".roomy",
    "[data-verdict]",
    ".room p, .who",
    ":not(.room) p",
    ":is(.room, .note) p",
  ]) {
    assert.equal(inRoom(`${selector} { margin: 0 }`).length, 1, selector);
    assert.equal(inRoom(`@media print { ${selector} { margin: 0 } }`).length, 1, selector);
  }
});

test("nested rules are inside their parent, and an animation's name is global", () => {
  assert.deepEqual(inRoom(".room { p { margin: 0 } .who & { margin: 1px } }"), []);
  assert.deepEqual(inRoom("@keyframes room-hop { to { scale: 2 } }"), []);
  assert.equal(inRoom("@keyframes hop { to { scale: 2 } }").length, 1);
});

test("a stylesheet's name cannot claim a shared class, or another feature's", () => {
  const files = {
    "ui/screens.css": ".sheet { margin: 0 }",
    "features/room/room.css": ".room { margin: 0 }",
  };
  for (const name of ["sheet", "room"]) {
    const faults = faultsOf({ ...files, [`features/decks/${name}.css`]: `.${name} { margin: 0 }` });
    assert.match(faults[0], /^web\/features\/decks.* has no name of the feature's own/);
  }
});

test("nobody else names a feature's class", () => {
  const room = { "features/room/room.css": ".room-bar { margin: 0 }" };
  for (const [path, text] of [
    ["features/race/race.css", ".race .room-bar { margin: 0 }"],
    ["features/race/index.js", 'element.classList.add("room-bar")'],
    ["table/view/page.css", "main .room-bar { margin: 0 }"],
  ]) {
    assert.deepEqual(faultsOf({ ...room, [path]: text }), [
      `web/${path}: .room-bar belongs to features/room`,
    ]);
  }
});
