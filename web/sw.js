// The service worker. The build puts `const site = {version, assets, parts}` above this: the assets as
// {path: integrity}, and each of the parts, by its name, likewise. A part is stored only for those who have used it.

// Named by scope, so that other apps on this origin, and other copies of this one, keep their caches.
const OURS = `upsolve ${self.registration.scope} `;
const PREFIX = `${OURS}site `;
const CACHE = PREFIX + site.version;
const PAGE = new URL("./", self.location).href;

// What our caches hold, in whatever version, once a part has been used. Whoever has a language needs the searcher.
const SIGN_OF_USE = { editor: `${PAGE}assets/editor.`, searcher: `${PAGE}assets/runtimes/` };

/**
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<Response>} read to its end, and without the mark of a redirect, which a page may not bear
 */
async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Response(await response.blob(), { headers: response.headers });
}

async function downloadPage() {
  const page = await download(PAGE, { cache: "reload" });
  if (!(await page.clone().text()).includes(site.version)) throw new Error("the page is of another version");
  return [PAGE, page];
}

/** @param {[string, string]} asset */
async function downloadAsset([path, integrity]) {
  // The HTTP cache is asked first, since the page has just loaded these; but it may hold an error.
  const response = await download(path, { integrity, cache: "force-cache" }).catch(() =>
    download(path, { integrity, cache: "reload" }),
  );
  return [path, response];
}

/** @param {string} address */
function ownCopy(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true });
}

/** @param {Promise<[string, Response]>[]} downloads all or nothing */
async function store(downloads) {
  const files = await Promise.all(downloads);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([url, response]) => cache.put(url, response)));
}

/** @returns {Promise<string[]>} their names */
async function usedParts() {
  const stored = [];
  for (const name of (await caches.keys()).filter((name) => name.startsWith(OURS))) {
    stored.push(...(await (await caches.open(name)).keys()));
  }
  return Object.keys(site.parts).filter((part) => stored.some(({ url }) => url.startsWith(SIGN_OF_USE[part])));
}

// If one file fails, the install does, and the version before stays.
async function install() {
  const assets = [site.assets, ...(await usedParts()).map((part) => site.parts[part])].flatMap(Object.entries);
  await store([downloadPage(), ...assets.map(downloadAsset)]);
}

/** @param {string} part */
async function keep(part) {
  const missing = [];
  for (const asset of Object.entries(site.parts[part] ?? {})) if (!(await ownCopy(asset[0]))) missing.push(asset);
  await store(missing.map(downloadAsset));
}

async function activate() {
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage({ version: site.version });
}

/**
 * An older version goes only when no other tab can still be running it.
 * @param {string} newTab
 */
async function dropOldVersions(newTab) {
  const names = await caches.keys();
  const tabs = await self.clients.matchAll();
  if (self.registration.installing || self.registration.waiting || tabs.some((tab) => tab.id !== newTab)) return;
  await Promise.all(
    names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).map((name) => caches.delete(name)),
  );
}

/** @param {string} newTab */
async function tidyCaches(newTab) {
  await self.clients.get(newTab);
  // A part may have been first used while this version, already installed, was waiting. If it can't
  // be fetched now, the older versions stay, as their copy may do.
  await Promise.all((await usedParts()).map(keep));
  await dropOldVersions(newTab);
}

/** @param {FetchEvent} event */
async function openPage(event) {
  event.waitUntil(tidyCaches(event.resultingClientId));
  const page = await ownCopy(PAGE);
  // Another app on this origin may have deleted our cache.
  if (!page) event.waitUntil(install().catch(() => {}));
  return page ?? fetch(event.request);
}

/** @param {Request} request */
async function hashedFile(request) {
  // A hashed name means the same content in every version, so any cache will do.
  return (await caches.match(request, { ignoreVary: true, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? self.skipWaiting() : keep(event.data.replace("keep the ", "")));
});
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.mode === "navigate" && (address === PAGE || address === `${PAGE}index.html`)) {
    event.respondWith(openPage(event));
  } else if (event.request.mode === "navigate" && address === `${PAGE}licences.txt`) {
    event.respondWith(ownCopy(address).then((copy) => copy ?? fetch(event.request)));
  } else if (event.request.method === "GET" && address.startsWith(`${PAGE}assets/`)) {
    event.respondWith(hashedFile(event.request));
  }
});
