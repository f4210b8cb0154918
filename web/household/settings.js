// This device's settings, which platform/preferences.js keeps as bare values, and its own reminders.
import { SETTINGS } from "../platform/preferences.js";
import { isCount, isText, oneOf, shaped } from "../platform/shapes.js";
import { read } from "../platform/store.js";
import { LocalCollection } from "./store/index.js";

/** @import { Local } from "./store/store.js" */

/** @type {Local} */
export const settings = {
  declaration: {
    name: "settings",
    keyOf: ({ key }) => key,
    isValid: shaped({ key: oneOf(SETTINGS), value: (value) => value !== undefined }),
    isDevicesOwn: true,
  },
  rows: () =>
    new Map(
      SETTINGS.filter((key) => read(key) !== undefined).map((key) => [
        key,
        { value: { key, value: read(key) }, changed: 0 },
      ]),
    ),
  stored: (key, row) => [key, row?.value.value],
};

/** When this device last did each of its chores. @type {LocalCollection<{ chore: string, at: number }>} */
export const chores = new LocalCollection({
  name: "chore",
  keyOf: ({ chore }) => chore,
  isValid: shaped({ chore: isText, at: isCount }),
  isBackedUp: () => false,
});
