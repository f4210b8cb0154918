// A setup that was closed before Start is as it was left, the next time that it opens on the same game.
import { Engine } from "../../engine/index.js";
import { preference } from "../../platform/preferences.js";
import { isTextList } from "../../platform/shapes.js";

/** @import { Wishes } from "./draft.js" */

const unsent = preference(
  "setup-draft",
  (value) =>
    value?.version === 1 &&
    Engine.check(value.wishes?.query).setup !== undefined &&
    isTextList(value.wishes.players) &&
    isTextList(value.wishes.typed),
  /** @type {{ version: 1, from: string, wishes: Wishes } | null} */ (null),
);

/** @param {Wishes} from */
export function resumed(from) {
  const kept = unsent.get();
  return kept?.from === JSON.stringify(from) ? kept.wishes : from;
}

/**
 * @param {Wishes} from
 * @param {Wishes} wishes
 */
export const keepUnsent = (from, wishes) =>
  unsent.set({ version: 1, from: JSON.stringify(from), wishes });

export const forgetUnsent = () => unsent.set(null);
