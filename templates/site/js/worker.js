// The service worker. It stands alone, after a line that sets BUILD to the site's version, its files and their hashes.
// It stores a file only if that has its hash, and keeps the previous build's copy until this build's copy is whole.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Caches belong to a whole origin, which other games may share, so the name says whose this one is.
const OWNER = `rulepress ${worker.registration.scope} `;
const CACHE = OWNER + BUILD.version;
// A cache has this entry for as long as it lacks any file. games.js looks for it too.
const UNFINISHED = `${worker.registration.scope}?unfinished`;
const AT_ONCE = 6;
// How many milliseconds a weak signal is given, when there is an older copy to show instead.
const PATIENCE = 5000;

/**
 * A file's address in the cache. Browsers and hosts differ in which characters they escape.
 * @param {string} address
 */
const key = (address) => {
  const { origin, pathname } = new URL(address, location.href);
  return origin + pathname.split("/").map(decodeURIComponent).map(encodeURIComponent).join("/");
};

const HASHES = new Map(BUILD.files.map((file, at) => [key(file), BUILD.hashes[at]]));

/** The caches of this site's other builds, oldest first. */
const otherCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OWNER) && name !== CACHE);

/** @param {string} cacheName */
const isUnfinished = async (cacheName) => Boolean(await caches.match(UNFINISHED, { cacheName }));

/** @param {string} cacheName */
const keysIn = async (cacheName) => (await (await caches.open(cacheName)).keys()).map(({ url }) => url);

async function missing() {
  const kept = new Set(await keysIn(CACHE));
  return BUILD.files.filter((file) => !kept.has(new URL(key(file)).href));
}

/**
 * A copy of the response, if it is this build's file. A copy forgets any redirect, with which it could not answer a
 * navigation. Many hosts add to pages or rewrite their links, so a page is known by the hash stamped at its end.
 * @param {string} file @param {Response | undefined} response
 */
async function checked(file, response) {
  if (!response?.ok) return undefined;
  const bytes = await response.arrayBuffer();
  const hash = HASHES.get(key(file)) ?? "";
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const isRight = found.startsWith(hash) || (file.endsWith(".html") && new TextDecoder().decode(bytes).includes(hash));
  return isRight ? new Response(bytes, response) : undefined;
}

/** This build's file, from another build's cache if it has not changed, or else from the host. @param {string} file */
async function obtain(file) {
  for (const cacheName of await otherCaches()) {
    const unchanged = await checked(file, await caches.match(key(file), { cacheName }));
    if (unchanged) return unchanged;
  }
  // The second address gets past a host's own cache, which may still have the last build's file.
  for (const address of [file, `${file}?${BUILD.version}`]) {
    const fetched = await checked(file, await fetch(address, { cache: "no-cache" }));
    if (fetched) return fetched;
  }
  return undefined;
}

/** Stores what it can of the missing files. Gives whether any failed for want of a signal. */
async function storeMissing() {
  const cache = await caches.open(CACHE);
  const waiting = await missing();
  if (waiting.length) await cache.put(UNFINISHED, new Response());
  let isCutOff = false;
  const work = async () => {
    for (let file = waiting.pop(); file !== undefined; file = waiting.pop()) {
      try {
        const response = await obtain(file);
        if (response) await cache.put(key(file), response);
      } catch (error) {
        isCutOff ||= error instanceof TypeError; // Otherwise the device is full.
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (!(await missing()).length) await cache.delete(UNFINISHED);
  return isCutOff;
}

/** Deletes other builds' caches. While this one is unfinished, the oldest stays if it is whole, or nearer to it. */
async function deleteOthers() {
  const others = await otherCaches();
  if (others.length && (await isUnfinished(CACHE))) {
    const [theirs, ours] = await Promise.all([others[0], CACHE].map(keysIn));
    if (!(await isUnfinished(others[0])) || theirs.length > ours.length) others.shift();
  }
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** The name of the cache that stands in for this build's while that is unfinished, if there is one. */
const olderCopy = async () => ((await isUnfinished(CACHE)) ? (await otherCaches())[0] : undefined);

// An unfinished copy takes over too. Otherwise one file that the host lacks would keep readers on old rules for good.
async function install() {
  if (await storeMissing()) await storeMissing();
  await worker.skipWaiting();
}

async function takeOver() {
  await deleteOthers();
  await worker.clients.claim();
}

/**
 * Tries again for the missing files, and tells the page how that went.
 * @param {ExtendableMessageEvent["source"]} page
 */
async function report(page) {
  const hadOlder = Boolean(await olderCopy());
  const isCutOff = await storeMissing().catch(() => false);
  // A newer worker may be filling a cache of its own.
  if (!worker.registration.installing && !worker.registration.waiting) await deleteOthers();
  const hasOlder = Boolean(await olderCopy());
  page?.postMessage({ missing: await missing(), hasOlder, isCutOff, isReplaced: hadOlder && !hasOlder });
}

/**
 * The files that an address may mean. Some hosts leave `.html` and `index.html` out of their addresses.
 * @param {string} address
 */
function meanings(address) {
  try {
    return ["", ".html", "index.html"].map((ending) => key(address) + ending);
  } catch {
    return []; // Its escapes are malformed, so it is none of ours.
  }
}

/** @param {Request} request @param {string} cacheName */
async function storedIn(request, cacheName) {
  const found = await Promise.all(meanings(request.url).map((file) => caches.match(file, { cacheName })));
  return found.find(Boolean);
}

/**
 * While there is an older copy, the host answers if it can, and otherwise that copy does. This build's cache gives no
 * page then, so that a reader with no signal never gets chapters of two editions.
 * @param {Request} request
 */
async function answer(request) {
  const older = await olderCopy();
  if (!older) return (await storedIn(request, CACHE)) ?? fetch(request);
  const isPage = request.mode === "navigate";
  const spare = (await storedIn(request, older)) ?? (isPage ? undefined : await storedIn(request, CACHE));
  const fetched = fetch(request, { cache: "no-cache" });
  if (!spare) return fetched;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, spare));
  const response = await Promise.race([fetched.catch(() => spare), late]);
  return response.status >= 500 || (response.status >= 400 && !isPage) ? spare : response;
}

/** Whether any build could have stored it. An older copy has pages and assets that this build does not. @param {Request} request */
const mayBeStored = ({ method, url }) =>
  method === "GET" &&
  url.startsWith(worker.registration.scope) &&
  (meanings(url).some((file) => HASHES.has(file)) || /\/assets\/|\.html$/.test(new URL(url).pathname));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("message", (event) => event.waitUntil(report(event.source)));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (mayBeStored(event.request)) event.respondWith(answer(event.request));
});
