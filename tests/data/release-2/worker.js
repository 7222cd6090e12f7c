// The service worker. BUILD, written above this, has the site's version and its files.

// Caches belong to a whole origin, which other games may share, so the name says whose this one is.
const OWNER = `rulepress ${registration.scope} `;
const CACHE = OWNER + BUILD.version;
const AT_ONCE = 6;
const MOST_FAILURES = 3;

// Browsers and hosts differ in which characters they escape.
const key = (address) => {
  const { origin, pathname } = new URL(address, location);
  return origin + pathname.split("/").map(decodeURIComponent).map(encodeURIComponent).join("/");
};

// Stores what it can of these files. Gives those that failed for a reason that may pass, such as a lost signal.
async function store(files) {
  const cache = await caches.open(CACHE);
  const [waiting, failed] = [[...files], []];
  const work = async () => {
    while (waiting.length) {
      const file = waiting.pop();
      try {
        const response = await fetch(file, { cache: "no-cache" });
        // A copy forgets any redirect, with which it could not answer a navigation.
        if (response.ok) await cache.put(key(file), new Response(response.body, response));
        else if (response.status >= 500 || response.status === 429) failed.push(file);
      } catch {
        failed.push(file);
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return failed;
}

// A file that the host lacks does not hold up the rest. A lost signal does, so that a whole copy is not given up.
async function install() {
  const failed = await store(await store(BUILD.files));
  if (failed.length > Math.min(MOST_FAILURES, BUILD.files.length / 4)) throw new Error(`Not stored: ${failed}`);
  await skipWaiting();
}

async function missing() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return BUILD.files.filter((file) => !kept.has(new URL(key(file)).href));
}

async function report(page) {
  await store(await missing());
  page.postMessage({ missing: await missing() });
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OWNER) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

// Some hosts leave `.html` and `index.html` out of their addresses.
const FILES = new Set(BUILD.files.map(key));
function stored(address) {
  try {
    return ["", ".html", "index.html"].map((ending) => key(address) + ending).find((file) => FILES.has(file));
  } catch {
    return undefined; // Its escapes are malformed, so it is none of ours.
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("message", (event) => event.waitUntil(report(event.source)));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const file = event.request.method === "GET" && stored(event.request.url);
  if (file) event.respondWith(caches.match(file, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
