import { VitePWA } from "vite-plugin-pwa";

// These two run in the service worker. They are sent as source text, so each stands alone.

/** @param {{ url: URL }} visit */
const isThePage = ({ url }) =>
  ["./", "index.html"].some(
    (page) => new URL(page, location.href).href === url.origin + url.pathname,
  );

/** @param {{ request: Request }} visit */
const cachedPage = async ({ request }) =>
  (await caches.match("index.html", { ignoreSearch: true })) ?? fetch(request);

/** The Vite plugin that writes the service worker. */
export const offline = () =>
  VitePWA({
    injectRegister: false,
    // web/public holds the manifest and offline.js links it, so that playing takes one request.
    manifest: false,
    workbox: {
      cacheId: "shinkei-suijaku",
      globPatterns: ["*.{html,png,webmanifest}"],
      // No file has a hash in its name, so each needs a revision or it would never be updated.
      dontCacheBustURLsMatching: /^$/,
      ignoreURLParametersMatching: [/.*/],
      // The precache ignores parameters one by one, so it misses a "?" with none behind it.
      runtimeCaching: [{ urlPattern: isThePage, handler: cachedPage }],
      inlineWorkboxRuntime: true,
      // Other apps may live below this one on the host: neither their pages nor their caches are ours.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
      // An open page is whole in itself, so a new release can take over at once without mixing.
      skipWaiting: true,
      clientsClaim: true,
    },
  });
