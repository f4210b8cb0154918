import { byId, html, setAttributes } from "./screen/dom.js";

/** Makes the page installable and playable offline, where the browser and the host allow it. */
export async function offerOffline() {
  if (!location.protocol.startsWith("http")) return;
  try {
    const { active } = await navigator.serviceWorker.register("sw.js");
    // Another app on the host may have cleared the caches. A worker at a new address fills them.
    if (active && !(await caches.match("index.html", { ignoreSearch: true }))) {
      await navigator.serviceWorker.register(`sw.js?${Date.now()}`);
    }
  } catch {
    return; // A sandboxed frame, plain http, or a host with index.html alone: the game needs none of it.
  }
  setAttributes(byId("icon"), { href: "icon-192.png" });
  document.head.append(
    html("link", { rel: "manifest", href: "manifest.webmanifest" }),
    html("link", { rel: "apple-touch-icon", href: "icon-192.png" }),
  );
}
