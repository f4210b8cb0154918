import { byId, node, setAttributes } from "../ui/dom.js";

/** Another app on the host may clear the caches. Only a worker at a new address fills them again. */
async function workerAddress() {
  const plain = new URL("sw.js", location.href).href;
  const current = navigator.serviceWorker.controller?.scriptURL;
  if (!current?.startsWith(plain)) return plain;
  const isCached = await caches.match("index.html", { ignoreSearch: true });
  return isCached ? current : `${plain}?${Date.now()}`;
}

/** Makes the page installable and playable offline, where the browser and the host allow it. */
export async function offerOffline() {
  if (!location.protocol.startsWith("http")) return;
  try {
    await navigator.serviceWorker.register(await workerAddress());
  } catch {
    return; // A sandboxed frame, plain http, or a host with index.html alone: the game needs none of it.
  }
  setAttributes(byId("icon"), { href: "icon-192.png" });
  document.head.append(
    node("link", { rel: "manifest", href: "manifest.webmanifest" }),
    node("link", { rel: "apple-touch-icon", href: "icon-192.png" }),
  );
}
