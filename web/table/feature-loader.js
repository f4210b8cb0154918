import { sayFailure } from "../ui/failure.js";
import { loadTopics } from "../words/language.js";
import { loadDressing } from "./view/variants.js";

/** @import { Setup } from "../engine/engine.js" */
/** @import { Series } from "../household/series.js" */
/** @import { Address } from "../platform/address.js" */
/** @import { Feature, Kind, Listing, Table } from "./table.js" */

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

  /** Undefined if it has not arrived whole. @param {string} name */
  async load(name) {
    if (this.loaded.has(name)) return this.loaded.get(name);
    const feature = await this.#fetch(name).catch(sayFailure);
    if (!feature) return;
    if (!this.loaded.has(name)) {
      this.loaded.set(name, feature);
      feature.start?.(this.#table);
      if (feature.offer) this.#table.refresh();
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
   * @param {Series} [series]
   */
  neededBy = (setup, series) =>
    this.#namesWhere(
      ({ games, kinds }) => games?.(setup, series) || (series && kinds?.includes(series.kind)),
    );

  /** Of a feature that has loaded. @param {Series} [series] @returns {Kind} */
  kindOf = (series) =>
    [...this.loaded.values()].map(({ kinds }) => kinds?.[series?.kind ?? ""]).find(Boolean) ?? {};

  /** @param {Series} series */
  async loadKindOf(series) {
    await this.loadAll(this.#namesWhere(({ kinds }) => kinds?.includes(series.kind)));
    return this.kindOf(series);
  }

  /** @param {Address} address */
  linkedBy = ({ names, fragment }) =>
    this.#namesWhere(({ links }) =>
      links?.some((name) => names.includes(name) || fragment.has(name)),
    );

  /** Loads those that have something waiting. One that cannot tell says so when it is opened. */
  async loadWanted() {
    const loads = Object.entries(this.#listings).map(
      async ([name, { isWanted }]) => (await isWanted?.()) && this.load(name),
    );
    await Promise.allSettled(loads);
  }

  offers = () =>
    Object.entries(this.#listings).flatMap(
      ([name, listing]) => (this.loaded.get(name) ?? listing).offer?.(this.#table) ?? [],
    );

  /** @param {string} name */
  async #fetch(name) {
    // The styles of screens and cards come first, so that a feature's own win over them.
    const { words, load } = this.#listings[name];
    await Promise.all([import("../ui/screens.js"), loadDressing(), loadTopics(words)]);
    return load();
  }

  /** @param {(listing: Listing) => unknown} isWanted */
  #namesWhere(isWanted) {
    return Object.keys(this.#listings).filter((name) => isWanted(this.#listings[name]));
  }
}
