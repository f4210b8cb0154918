// A screen that shows what a teacher has stored, and follows every change to it, in any tab.
import { nothing } from "lit-html";
import { assignments, classes, entries } from "../../household/classes/index.js";
import { Loaded } from "../../ui/lists.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";

/** @import { Content } from "../../ui/screens.js" */

/** Hand-ins come in bursts, and a long table takes time to read and draw. */
const REST = { leastMs: 200, times: 4, mostMs: 2000 };

/** Of the one in front. Another is read again when it comes back. @type {Loaded<any> | undefined} */
let watched;
let [isReading, isStale] = [false, false];

async function follow() {
  isStale = true;
  if (isReading) return;
  isReading = true;
  while (isStale && watched) {
    isStale = false;
    const start = performance.now();
    await watched.reload().catch(reportError);
    const rest = Math.max(REST.leastMs, REST.times * (performance.now() - start));
    await new Promise((resolve) => setTimeout(resolve, Math.min(rest, REST.mostMs)));
  }
  isReading = false;
}

for (const collection of [classes, assignments, entries]) collection.onChange(follow);

/**
 * @template T
 * @param {() => Promise<T | null>} read Null closes the screen: its subject has been deleted.
 * @param {object} sheet
 * @param {string} [sheet.kind]
 * @param {string} [sheet.mark]
 * @param {(value: T) => string} sheet.title
 * @param {(value: T) => Content} sheet.content
 * @param {(value: T) => Content} [sheet.actions]
 * @param {(value: T) => (() => unknown) | void} [sheet.started] Called once. It gives what ends it.
 */
export function openLiveScreen(read, { kind = "", mark, title, content, actions, started }) {
  /** @type {{ stop?: () => unknown } | undefined} */
  let running;
  const loaded = new Loaded(async () => {
    const value = await read();
    if (value === null) screen.close();
    else if (screen.isOpen) running ??= { stop: started?.(value) || undefined };
    return value ?? undefined;
  });
  const screen = openScreen({
    kind: `classroom ${kind}`,
    mark,
    staysOpen: true,
    title: () => (loaded.value ? title(loaded.value) : words.classroom.title),
    content: () => loaded.view((value) => content(/** @type {T} */ (value))),
    actions: () => (loaded.value && actions?.(loaded.value)) ?? nothing,
    shown() {
      watched = loaded;
      loaded.reload();
    },
    closed() {
      if (watched === loaded) watched = undefined;
      running?.stop?.();
    },
  });
  return screen;
}
