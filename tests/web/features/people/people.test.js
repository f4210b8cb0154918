import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  ageOf,
  cleanName,
  idsOf,
  isTooLong,
  mergeRegister,
  nameOf,
  personNamed,
  personsOf,
  register,
  rename,
  setAge,
  YOU,
} from "../../../../web/features/people/index.js";
import { browser, freshBrowser } from "../../simulated-browser.js";

beforeEach(() => freshBrowser());

test("who is a person", () => {
  assert.deepEqual(personsOf(["human"], []), [YOU]);
  assert.deepEqual(personsOf(["easy", "human"], ["stale", " "]), [null, YOU]);
  assert.deepEqual(personsOf(["human", "human"], ["", " は\u3099ぁば "]), [null, "ばぁば"]);
  assert.deepEqual(personsOf(["human", "human", "human"], ["a", "a", "あなた"]), ["a", null, YOU]);
});

test("a name is measured in characters as people see them", () => {
  const family = "👨‍👩‍👧‍👦";
  assert.deepEqual(
    [20, 21].map((count) => isTooLong(family.repeat(count))),
    [false, true],
  );
  assert.equal(cleanName("\u200b \u2800"), "");
});

test("a person keeps their id and age through a rename, and their old name is someone new", () => {
  setAge("たろう", "child");
  rename("たろう", "太郎");
  assert.deepEqual([personNamed("太郎"), ageOf("たろう")], ["たろう", "child"]);
  const namesake = personNamed("たろう");
  assert.notEqual(namesake, "たろう");
  assert.deepEqual([nameOf(namesake), ageOf(namesake)], ["たろう", null]);
});

test("two who are given one name are one person from then on", () => {
  rename("サクラ", "さくら");
  rename(personNamed("さくら"), "桜");
  assert.deepEqual(["サクラ", "さくら"].map(nameOf), ["桜", "桜"]);
  assert.deepEqual(idsOf("さくら"), idsOf("サクラ"));
});

test("of two devices' changes to a person the later stands, whichever is merged into which", () => {
  rename(YOU, "たろう");
  const earlier = register.get();
  browser.now += 1000;
  rename(YOU, "じろう");
  const later = register.get();
  for (const [own, other] of [
    [earlier, later],
    [later, earlier],
  ]) {
    register.set(own);
    mergeRegister(other);
    assert.equal(nameOf(YOU), "じろう");
  }
});
