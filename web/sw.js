// The service worker keeps one whole release for offline use. It installs only
// if every file is there and matches its hash, so a failed update changes nothing.
//
// Any worker serves the newest whole release, even one that a later worker
// stored. Chromium can take minutes to switch workers; a reload must not wait.
"use strict";

/** @type {Release} */
const release = /* release */ { version: "", folder: "", sizes: {}, files: {}, extras: {} };
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Other apps, and other copies of this one, may share the origin. loader.js reads these names too.
const cachePrefix = `pathpad ${home} `;
const cacheName = cachePrefix + release.version;
// loader.js fills this one, which outlasts releases.
const extrasCache = `pathpad-extras ${home}`;

/**
 * Hashes what the file holds, inflated if the host has not done that already.
 * @param {Response} response
 */
async function contentHash(response) {
  let bytes = await response.arrayBuffer();
  if (new Uint8Array(bytes)[0] === 0x1f) {
    bytes = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} path
 * @param {(response: Response) => Promise<boolean>} isRight
 * @returns {Promise<[string, Response]>}
 */
async function download(path, isRight) {
  // The query gets past a CDN's copy of a file whose name every release shares.
  const query = path.startsWith(release.folder) ? "" : `?${release.version}`;
  const response = await fetch(home + path + query, { cache: "no-cache" });
  const arrivedRight = response.ok && (await isRight(response.clone()));
  if (!arrivedRight) throw new Error(`${home + path} is not of release ${release.version}`);
  // A fresh response forgets any redirect, which a navigation would refuse.
  return [home + path, new Response(await response.blob(), { headers: response.headers })];
}

/** @param {Response} response */
const isOurPage = async (response) => (await response.text()).includes(release.version);

async function install() {
  const [[, page], ...files] = await Promise.all([
    // Not every host answers for the folder, and not every host for the file.
    download("", isOurPage).catch(() => download("index.html", isOurPage)),
    ...Object.entries(release.files).map(([path, hash]) => download(path, async (response) => !hash || (await contentHash(response)) === hash)),
  ]);
  // Caches are listed as they were created, and a release that is put back is the newest again.
  await caches.delete(cacheName);
  try {
    const cache = await caches.open(cacheName);
    await Promise.all(files.map(([url, response]) => cache.put(url, response)));
    // The page goes in last, and so marks the release as whole.
    await cache.put(home, page);
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  // Open tabs come to no harm: they name their own release's files.
  worker.skipWaiting();
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

async function newestVersion() {
  for (const name of (await ownCaches()).reverse()) {
    if (await caches.match(home, { cacheName: name })) return name.slice(cachePrefix.length);
  }
}

/**
 * @param {string} path
 * @param {string | undefined} version of the release that the address names, if it does
 */
async function kept(path, version) {
  return caches.match(home + path, { cacheName: cachePrefix + (version ?? (await newestVersion())) });
}

async function activate() {
  // The release before stays, for tabs that still run it and have yet to load their solver.
  const older = (await ownCaches()).filter((name) => name !== cacheName).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Steps aside once another site lives here, as is usual on localhost:8000. */
async function retireIfReplaced() {
  const response = await fetch(home + "index.html", { cache: "no-cache" });
  const isAnotherSite = response.ok && !(await response.text()).includes("data-release=");
  if (!isAnotherSite) return;
  const ownScript = await fetch(worker.location.href, { cache: "no-cache" });
  if (ownScript.status !== 404) return;
  await worker.registration.unregister();
  // The page that is opening now still needs its files.
  await new Promise((resolve) => setTimeout(resolve, 5000));
  await Promise.all([...(await ownCaches()), extrasCache].map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const address = request.url.slice(home.length);
  const path = address.replace(/[?#].*/s, "").replace(/^index\.html$/, "");
  const version = /^(?:app-|loader\.js\?)([0-9a-f]{12})\b/.exec(address)?.[1];
  const isExtra = /^extras\/[0-9a-f]{12}-/.test(path);
  const isOurs = path === "" || version || isExtra || Object.hasOwn(release.files, path);
  if (!isOurs) return;
  const stored = isExtra ? caches.match(home + path, { cacheName: extrasCache }) : kept(path, version);
  event.respondWith(stored.catch(() => undefined).then((response) => response ?? fetch(request)));
  if (path === "") event.waitUntil(retireIfReplaced().catch(() => {}));
});
