// The service worker. The export puts SITE above this line: its version, and the files to keep.

const PREFIX = `puzzlebook ${registration.scope} `;
const CACHE = PREFIX + SITE.version;

// Asked afresh, so that an earlier version's file cannot slip in.
const fresh = (address) => new Request(address, { cache: "no-cache" });

async function keepTheRest() {
  const cache = await caches.open(CACHE);
  await Promise.all(SITE.files.map(async (name) => (await cache.match(name)) ?? cache.add(fresh(name))));
}

// A first visit keeps files as it uses them, so that none is fetched twice. An update is whole before it takes over.
addEventListener("install", (event) => registration.active && event.waitUntil(keepTheRest()));
addEventListener("message", (event) => event.waitUntil(keepTheRest().then(() => event.source.postMessage("kept"))));

addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
})()));

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const name = address.startsWith(registration.scope) && address.slice(registration.scope.length);
  if (!name || !(SITE.files.includes(name) || name.startsWith("assets/"))) return;
  event.respondWith((async () => {
    const cache = await caches.open(CACHE);
    const kept = await cache.match(address, { ignoreVary: true });
    // A host may send index.html on to its folder, and a page may not come from a redirect.
    if (kept) return kept.redirected ? new Response(kept.body, kept) : kept;
    const response = await fetch(event.request.mode === "navigate" ? event.request : fresh(address));
    if (response.ok) event.waitUntil(cache.put(address, response.clone()));
    return response;
  })());
});
