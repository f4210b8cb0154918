import assert from "node:assert/strict";
import { test } from "node:test";
import { ANIMALS } from "../../../../web/features/characters/index.js";
import { completed } from "../../../../web/features/room/people.js";

test("a guest has the animal that they picked, unless someone in the room has it", () => {
  const who = { name: "はな", animal: ANIMALS[2] };
  assert.deepEqual(completed(who, [{ animal: who.animal, device: "" }]), who);
  assert.equal(completed(who, [{ animal: who.animal, device: "a" }]).animal, ANIMALS[0]);
});
