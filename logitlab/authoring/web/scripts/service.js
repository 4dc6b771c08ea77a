// The service worker keeps every file that is fetched, under its path and its hash.
// An update fetches only what changed, and takes over only once it has all of that.
const { registration, clients } = globalThis;
const { files, whole } = globalThis.course; // which the builder writes above this
const CACHE = `logitlab ${registration.scope}`;

const pathOf = (url) => new URL(url, location.href).pathname.replace(/\/$/, "/index.html");
const current = new Map(files.map((file) => [pathOf(file), new URL(file, location.href).href]));

async function matchesItsHash(key, response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(new URL(key).searchParams.get("v"));
}

async function obtain(key) {
  const cache = await caches.open(CACHE);
  const held = await cache.match(key);
  if (held) return held;
  const fetched = await fetch(pathOf(key), { cache: "no-cache" });
  // A copy, since a browser refuses a redirected response as a page.
  const response = new Response(await fetched.blob(), fetched);
  if (await matchesItsHash(key, response)) await cache.put(key, response.clone()).catch(() => {});
  return response;
}

async function fetchWhatChanged() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => pathOf(request.url)));
  // Whoever has one of these files has asked for whole folders, new lessons and all.
  const folders = Object.keys(whole).flatMap((file) => (held.has(pathOf(file)) ? whole[file] : []));
  for (const [path, key] of current) {
    if (held.has(path) || folders.some((folder) => key.startsWith(registration.scope + folder))) {
      await obtain(key);
      if (!(await cache.match(key))) throw new Error(`The update lacks ${path}`);
    }
  }
}

async function dropWhatIsOld() {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (current.get(pathOf(url)) !== url) await cache.delete(url);
  }
}

addEventListener("install", (event) =>
  event.waitUntil(fetchWhatChanged().then(() => globalThis.skipWaiting())),
);
addEventListener("activate", (event) => event.waitUntil(clients.claim().then(dropWhatIsOld)));
addEventListener("message", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const key = current.get(pathOf(event.request.url));
  if (key && event.request.url.startsWith(registration.scope)) event.respondWith(obtain(key));
});
