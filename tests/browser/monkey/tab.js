import { monkeyScript } from "./page/index.js";
import { FILES, LABELS, TEXTS } from "./stock.js";

/** One of the monkey's tabs. Those of one device share a ledger. */
export class Tab {
  static async open(page, server, ledger, seed) {
    const { url, relayUrl } = server;
    const options = { seed, relayUrl, texts: TEXTS, files: FILES, labels: LABELS };
    await page.addInitScript(monkeyScript(options));
    const devtools = await page.context().newCDPSession(page);
    const tab = Object.assign(new Tab(), { page, devtools, url, ledger });
    await tab.visit(url);
    return tab;
  }

  /** An address on its own server, whole or from the "?" or "#" on. */
  async visit(address) {
    const { href } = new URL(address, this.url);
    if (!href.startsWith(this.url)) throw new Error(`${href} is not on the monkey's server`);
    await this.page.goto(href);
    await this.#ready();
  }

  async reload() {
    await this.page.reload();
    await this.#ready();
  }

  /** The browser's own, and Forward if that has left the site. */
  async back() {
    await this.page.goBack();
    if (!this.page.url().startsWith(this.url)) await this.page.goForward();
    await this.#ready();
  }

  /** Waits for an element. With `texts`, for one that reads so. */
  async find(selector, { texts, use, value } = {}) {
    const isFound = await this.page.evaluate(
      async ([selector, texts, use, value]) => {
        const { all, until } = window.monkey;
        const find = () => all(selector).find((one) => texts?.includes(one.textContent) ?? true);
        if (!(await until(find))) return false;
        if (use === "click") find().click();
        if (use === "type")
          Object.assign(find(), { value }).dispatchEvent(new Event("input", { bubbles: true }));
        return true;
      },
      [selector, texts, use, value],
    );
    if (isFound) return;
    const text = await this.page.locator("body").innerText();
    throw new Error(`${selector} never came, at ${this.page.url()}:\n${text}`);
  }

  click = (selector, texts) => this.find(selector, { texts, use: "click" });
  type = (selector, value) => this.find(selector, { value, use: "type" });

  async actAll(actions, link) {
    const act = (given) => window.monkey.actAll(...given);
    return JSON.parse(await this.page.evaluate(act, [actions, link]));
  }

  #ready = () => this.find(".arranged");
}
