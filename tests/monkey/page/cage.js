/** No chance but the seed's, and nothing that leaves the page for anywhere but its own server. */
export function cage(monkey, { seed, relayUrl, eraseAllLabels }) {
  const draw = () => {
    sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1;
    const mixed = Math.imul(seed * 1e7 + Number(sessionStorage.draws), 2654435761);
    return Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 0;
  };
  crypto.getRandomValues = (array) => {
    for (const index of array.keys()) array[index] = draw() >>> (32 - 8 * array.BYTES_PER_ELEMENT);
    return array;
  };

  navigator.clipboard.writeText = async (text) => {
    monkey.log.links.push(...(text.match(/http\S+/g) ?? []));
    if (text.length % 2) throw new Error("blocked");
  };
  window.print = () => {};
  // A window that fills the screen cannot be resized.
  Element.prototype.requestFullscreen = async () => {};
  addEventListener("click", (event) => {
    if (event.target.closest?.("[type=file], a[href]")) event.preventDefault();
  });
  HTMLInputElement.prototype.showPicker = () => {};

  // Erasing everything loads the page again, under the monkey's feet.
  function spare(event) {
    if (eraseAllLabels.includes(event.target.textContent)) event.stopPropagation();
  }
  addEventListener("click", spare, { capture: true });

  // Even one letter would be a host's name.
  monkey.isForAddress = (field) => field.matches("[type=url], .relay-choice input");
  addEventListener("beforeinput", (event) => {
    if (monkey.isForAddress(event.target)) event.preventDefault();
  });
  window.WebSocket = class extends WebSocket {
    constructor(address, protocols) {
      if (address !== relayUrl) {
        monkey.fault(`the page tried to connect to ${address}`);
        throw new DOMException("Not the page's own relay", "SecurityError");
      }
      super(address, protocols);
    }

    // Chromium warns of a socket that is closed while it connects, which is no fault.
    close() {
      if (this.readyState === this.CONNECTING) this.addEventListener("open", () => super.close());
      else super.close();
    }
  };
}
