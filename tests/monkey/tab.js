import { expect } from "../browser/support.js";
import { monkeyScript } from "./page/index.js";
import { FILES, LABELS, TEXTS } from "./stock.js";

/** One of the monkey's tabs. Those of one device share a ledger. */
export class Tab {
  #arrivals = 0;

  static async open(page, { url, relayUrl }, { name, ledger, seed }) {
    const options = { seed, relayUrl, texts: TEXTS, files: FILES, ...LABELS };
    await page.addInitScript(monkeyScript(options));
    const devtools = await page.context().newCDPSession(page);
    const tab = Object.assign(new Tab(), { page, devtools, url, name, ledger });
    await tab.visit("?cards=10&players=human,master");
    return tab;
  }

  /** An address on its own server, whole or from the "?" or "#" on. */
  async visit(address) {
    const { href } = new URL(address, this.url);
    if (!href.startsWith(this.url)) throw new Error(`${href} is not on the monkey's server`);
    await this.page.goto(href);
    await this.#ready();
  }

  /** In English, and in a new page: a new fragment alone would open over whatever is showing. */
  arrive(address) {
    const link = new URL(address, this.url);
    link.searchParams.set("lang", "en");
    link.searchParams.set("arrival", ++this.#arrivals);
    return this.visit(link.href);
  }

  async reload() {
    await this.#call("prepareToReload");
    await this.page.reload();
    await this.#ready();
  }

  /** The browser's own, and Forward if that has left the site. */
  async back() {
    await this.page.goBack();
    // Playwright may take a change of address that the page made meanwhile for the arrival.
    await expect(async () => {
      if (!this.page.url().startsWith(this.url)) await this.page.goForward();
      await this.#call("settle");
      await this.#ready();
    }).toPass({ intervals: [20], timeout: 60_000 });
  }

  /** Waits for an element, and gives its value. */
  find = (selector) => this.#call("find", selector);
  /** @param {string} [label] How its text begins. */
  click = (selector, label) => this.#call("click", selector, label);
  type = (selector, text) => this.#call("type", selector, text);
  actAll = async (actions, link) => JSON.parse(await this.#call("actAll", actions, link));

  #call = (...call) => this.page.evaluate(([name, ...args]) => window.monkey[name](...args), call);
  #ready = () => this.find(".arranged");
}
