import { isScreenOpen } from "../ui/stack.js";
import { words } from "../words/language.js";
import { hasPanel } from "./view/panel.js";

/**
 * The toolbar's buttons that come and go: before a game begins, and once it is over.
 * @param {import("./game-table.js").GameTable} table
 * @returns {import("./table.js").Offer[]} At most two.
 */
export function offersOn(table) {
  if (table.host.offer) return [table.host.offer() ?? []].flat();
  const { view, activity } = table.game;
  if (view.over) {
    const review = { label: words.toolbar.review, take: () => table.open("review") };
    // While the result shows, it has もう一回 itself.
    const isResultShown = isScreenOpen() || hasPanel();
    const again = { label: words.result.again, take: table.again };
    return [table.has("review") ? review : [], isResultShown ? [] : again].flat();
  }
  if (table.kept.hasBegun) return [];
  const features = activity ? [] : [...table.featureLoader.loaded.values()];
  const offers = [table.saved.offer(), ...features.map((feature) => feature.offer?.(table))];
  return offers.flatMap((offer) => offer ?? []).slice(0, 2);
}
