// The service worker. It keeps the files that it was built with, and answers for nothing else: other
// apps may share the host.

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = "index.html";
const OURS = "shinkei-suijaku-";
const CACHE = `${OURS}${FILE_HASHES[PAGE]}-${scope}`;

/** Keeps all or none. So during an upload the last release stays, and a later visit tries again. */
async function keepFiles() {
  const requests = Object.entries(FILE_HASHES).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    const isOurs = name.startsWith(OURS) && name.endsWith(`-${scope}`);
    if (isOurs && name !== CACHE) await caches.delete(name);
  }
}

/** @param {WorkerEvent} event @param {string} name */
async function answer(event, name) {
  const kept = await caches.match(name, { cacheName: CACHE, ignoreVary: true });
  // A copy, since a page may not be answered with what came through a redirect.
  if (kept) return new Response(kept.body, kept);
  // Another app has cleared the host's caches.
  event.waitUntil(keepFiles());
  return fetch(event.request);
}

// An open page is whole in itself, so a new release can take over at once without mixing.
worker.addEventListener("install", (event) =>
  event.waitUntil(keepFiles().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim())),
);
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address === scope ? PAGE : address.replace(scope, "");
  if (Object.hasOwn(FILE_HASHES, name)) event.respondWith(answer(event, name));
});
