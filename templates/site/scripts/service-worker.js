// Keeps the site for use offline. The build writes VERSION, FILES and WHOLE_FOLDER above this.
// The network comes first, so that a reader who has a connection never sees an old rule.

const PATIENCE = 1500; // milliseconds to wait for the network when there is a saved copy
const AT_ONCE = 6;
const SCOPE = self.registration.scope;
const STORE = `rulepress ${SCOPE} ${VERSION}`;
let slowUntil = 0;

async function saveEverything() {
  const store = await caches.open(STORE);
  const waiting = [...FILES];
  const saveSome = async () => {
    while (waiting.length) {
      const address = waiting.shift();
      const response = await fetch(address, { cache: "no-cache" });
      if (response.ok) await store.put(address, unredirected(response));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, saveSome));
  await self.skipWaiting();
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`rulepress ${SCOPE} `) && name !== STORE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

// Some hosts redirect page.html to page, and a browser refuses a redirected response as a page.
function unredirected(response) {
  return response.redirected ? new Response(response.body, response) : response;
}

async function answer(request, address) {
  const store = await caches.open(STORE);
  const saved = (await store.match(address)) ?? (await store.match(`${address}.html`));
  if (saved && Date.now() < slowUntil) return saved;

  const fresh = fetch(request).then((response) => {
    if (response.status === 200) store.put(address, unredirected(response.clone()));
    return response;
  });
  if (!saved) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if (response && response.status < 500) return response;
  // On a poor connection, a page's styles and pictures need not each wait in turn.
  slowUntil = Date.now() + 4 * PATIENCE;
  return saved;
}

self.addEventListener("install", (event) => event.waitUntil(saveEverything()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const address = url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  // The list of games shares its folder with whatever else the host has there.
  const ours = WHOLE_FOLDER ? address.startsWith(SCOPE) : FILES.some((file) => SCOPE + file === address);
  if (method === "GET" && ours && !address.endsWith(".pdf")) event.respondWith(answer(event.request, address));
});
