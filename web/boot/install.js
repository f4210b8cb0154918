/** @param {string} rel @param {string} href */
const link = (rel, href) => Object.assign(document.createElement("link"), { rel, href });

/** Makes the page installable and playable offline, where the browser and the host allow it. */
export async function install() {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    return; // A sandboxed frame, plain http, or a host with index.html alone: the game needs none of it.
  }
  document.getElementById("icon")?.setAttribute("href", "icon-192.png");
  document.head.append(
    link("manifest", "manifest.webmanifest"),
    link("apple-touch-icon", "icon-192.png"),
  );
}
