// The service worker. The export puts SITE above this line: its version, and the files to keep.

const PREFIX = `puzzlebook ${registration.scope} `;
const CACHE = PREFIX + SITE.version;

addEventListener("install", (event) => {
  // Asked afresh, so that an earlier version's file cannot slip in.
  const requests = SITE.files.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
})()));

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  if (!address.startsWith(registration.scope)) return;
  event.respondWith((async () => {
    const cache = await caches.open(CACHE);
    const kept = await cache.match(address, { ignoreVary: true });
    if (kept) return kept;
    const response = await fetch(event.request);
    const isRareFile = address.startsWith(`${registration.scope}assets/`);
    if (response.ok && isRareFile) event.waitUntil(cache.put(address, response.clone()));
    return response;
  })());
});
