import * as store from "../platform/store.js";
import { showNotice } from "../ui/notice.js";
import { loadTopics, words } from "../words/language.js";

/** @import { Setup } from "../engine/engine.js" */
/** @import { Address } from "../platform/address.js" */
/** @import { Activity, Feature, Listing, Table } from "./table.js" */

/** The page's features. Each is loaded when it is first needed, so that none delays a pick. */
export class FeatureLoader {
  /** @type {Map<string, Feature>} */
  loaded = new Map();
  #listings;
  #table;

  /**
   * @param {Record<string, Listing>} listings
   * @param {Table} table
   */
  constructor(listings, table) {
    this.#listings = listings;
    this.#table = table;
  }

  /** @param {string} name */
  has = (name) => Object.hasOwn(this.#listings, name);

  /** Undefined if the page lacks it, or if it has not arrived whole. @param {string} name */
  async load(name) {
    if (this.loaded.has(name) || !this.has(name)) return this.loaded.get(name);
    const feature = await this.#fetch(name).catch(() => showNotice(() => words.saving.incomplete));
    if (!feature) return;
    if (!this.loaded.has(name)) {
      this.loaded.set(name, feature);
      feature.start?.(this.#table);
    }
    return feature;
  }

  /** Those that arrive, in the order of the list. @param {string[]} names */
  async loadAll(names = Object.keys(this.#listings)) {
    const features = await Promise.all(names.map((name) => this.load(name)));
    return features.filter((feature) => feature !== undefined);
  }

  /**
   * @param {Setup} setup
   * @param {Activity} [activity]
   */
  neededBy = (setup, activity) =>
    this.#namesWhere(({ games }, name) => name === activity?.feature || games?.(setup, activity));

  /** @param {Address} address */
  linkedBy = ({ names, fragment }) =>
    this.#namesWhere(({ links }) =>
      links?.some((name) => names.includes(name) || fragment.has(name)),
    );

  inUse = () => this.#namesWhere(({ stored }) => stored?.some(store.has));

  /** @param {string} name */
  async #fetch(name) {
    // The screens' style comes first, so that a feature's own wins over it.
    await Promise.all([import("../ui/screens.js"), loadTopics()]);
    return this.#listings[name].load();
  }

  /** @param {(listing: Listing, name: string) => unknown} isWanted */
  #namesWhere(isWanted) {
    return Object.keys(this.#listings).filter((name) => isWanted(this.#listings[name], name));
  }
}
