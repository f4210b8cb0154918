// What a class needs of a broker, with the page's own courier and the teacher's own post.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { collect } from "../../web/features/classroom/gradebook/post.js";
import { Courier } from "../../web/features/classroom/pupil/courier.js";
import { homework } from "../../web/household/classes/index.js";
import { attemptAt, setFor, workOf } from "../web/features/classroom/support.js";

async function until(isTrue) {
  for (const deadline = Date.now() + 60_000; !(await isTrue()); await sleep(50))
    assert.ok(Date.now() < deadline, `${isTrue}`);
}

/** Three pupils are told "sent" and close their pages. The teacher comes later, and they are then told so. */
export async function handInAndCollect(pupilsUrl, teachersUrl, meanwhile) {
  const { assignment, credits } = await setFor("", { relay: teachersUrl });
  const works = ["Ann", "Bo", "Cy"].map((name) => workOf(assignment, name, attemptAt(assignment)));
  for (const work of works) homework.put(work);

  async function visit(isDone) {
    const task = { id: assignment.keys.id, terms: { relay: pupilsUrl } };
    const courier = new Courier(task, () => {});
    courier.send(works.map(({ keys }) => keys.id));
    await until(() => works.every((work) => isDone(work, courier))).finally(() => courier.close());
  }

  await visit((work, courier) => courier.hasSent(work));
  await meanwhile?.();
  const teacher = collect(assignment);
  await until(async () => Object.keys(await credits()).length === 3).finally(teacher.close);
  assert.deepEqual(await credits(), { Ann: "Ann", Bo: "Bo", Cy: "Cy" });
  await visit(({ keys }) => homework.get(keys.id).received === 1);
}
