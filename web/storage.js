// Keeps drafts in IndexedDB, which takes megabytes. What to keep is decided in app/internal/drafts.
import { setPreference } from "./preferences.js";

const STORE = "drafts";
// Some browsers never answer a request to open; the page must not wait for them.
const PATIENCE_MS = 5000;

let database;
let loaded = null;

/**
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("upsolve");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
  database = await result(request);
  loaded = await result(database.transaction(STORE).objectStore(STORE).getAll());
}

/** Reads every draft, so that the page starts with them at hand. It never rejects. */
export function loadDrafts() {
  return Promise.race([open().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** @returns {object[] | null} the drafts, once; null if storage is blocked */
export function takeDrafts() {
  const drafts = loaded;
  loaded = null;
  return drafts;
}

const releases = new Map();

/**
 * @param {string} slot
 * @param {string} id
 */
export function holdDraft(slot, id) {
  setPreference(slot, id, true);
  releases.get(slot)?.();
  const released = new Promise((release) => releases.set(slot, release));
  navigator.locks?.request(`upsolve ${id}`, { mode: "shared" }, () => released).catch(() => {});
}

/** @param {string[]} ids */
async function deleteUnlessHeld(ids) {
  const locks = (await navigator.locks?.query())?.held ?? [];
  const drafts = database.transaction(STORE, "readwrite").objectStore(STORE);
  for (const id of ids) if (!locks.some(({ name }) => name === `upsolve ${id}`)) drafts.delete(id);
}

/**
 * @param {object} draft
 * @param {string[]} dropped ids of drafts to delete, which happens only once the draft is stored
 * @returns {Promise<boolean>} rejected if storage is full or blocked
 */
export async function storeDraft(draft, dropped) {
  // Copying a long text takes milliseconds, in which the solver can already be at work on it.
  if (draft.text.length > 100_000) await new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, "readwrite");
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    transaction.objectStore(STORE).put(draft);
    // Committed at once, a write outlives a tab that closes right after a keystroke.
    transaction.commit();
  });
  if (dropped.length > 0) await deleteUnlessHeld(dropped);
  return true;
}
