// Keeps large files between visits. No call fails or hangs: storage that is full or blocked only costs a download.
import { openDB } from "idb";
import { within } from "../timeouts.js";

const STORE = "files";
const TIMEOUT_SECONDS = 20;

/**
 * @typedef {object} Files
 * @property {boolean} isKept whether a later visit finds them
 * @property {boolean} worksOffline
 * @property {() => Promise<string[]>} addresses
 * @property {(address: string) => Promise<Blob | undefined>} get
 * @property {(address: string, content: Blob) => Promise<unknown>} put
 * @property {(address: string) => Promise<unknown>} delete
 */

/**
 * @param {string} name
 * @returns {Promise<Files>}
 */
async function inCache(name) {
  const cache = await caches.open(name);
  return {
    isKept: true,
    worksOffline: Boolean(navigator.serviceWorker),
    addresses: async () => (await cache.keys()).map(({ url }) => url),
    get: async (address) => (await cache.match(address))?.blob(),
    put: (address, content) => cache.put(address, new Response(content)),
    delete: (address) => cache.delete(address),
  };
}

/**
 * A plain-http address has no Cache API.
 * @param {string} name
 * @returns {Promise<Files>}
 */
async function inDatabase(name) {
  const database = await openDB(name, 1, { upgrade: (created) => created.createObjectStore(STORE) });
  return {
    isKept: true,
    worksOffline: false,
    addresses: async () => (await database.getAllKeys(STORE)).map(String),
    get: (address) => database.get(STORE, address).then((bytes) => bytes && new Blob([bytes])),
    // As bytes, since a private window of Safari stores no blobs.
    put: async (address, content) => database.put(STORE, await content.arrayBuffer(), address),
    delete: (address) => database.delete(STORE, address),
  };
}

/**
 * @template T
 * @param {Promise<T> | undefined} work
 */
const attempt = async (work) => work && within(TIMEOUT_SECONDS, work).catch(() => undefined);

/**
 * @param {string} name
 * @returns {Promise<Files>}
 */
export async function openFiles(name) {
  const files = await attempt(self.caches ? inCache(name) : inDatabase(name));
  return {
    isKept: Boolean(files),
    worksOffline: Boolean(files?.worksOffline),
    addresses: async () => (await attempt(files?.addresses())) ?? [],
    get: (address) => attempt(files?.get(address)),
    put: (address, content) => attempt(files?.put(address, content)),
    delete: (address) => attempt(files?.delete(address)),
  };
}
