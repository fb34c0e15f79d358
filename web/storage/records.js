// Keeps drafts in IndexedDB, which takes megabytes, and tells each tab what the others did to them.
// What to keep is decided in app/internal/state/drafts. It does without idb, since a site built without npm
// keeps drafts too.
import { within } from "../timeouts.js";

const STORE = "drafts";
// Some browsers never answer a request to open; the page must not wait for them.
const OPEN_TIMEOUT_SECONDS = 5;
// A slow device may have megabytes to read.
const READ_TIMEOUT_SECONDS = 60;
// Another tab's keystrokes are read together.
const NEWS_DELAY_MS = 100;

/** @typedef {{id: string, savedAt: number}} Version as much of a record as matters here */

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
const completion = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

export class Records {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Version[] | null} */
  #loaded = null;
  /** @type {BroadcastChannel | undefined} */
  #channel;
  /** @type {Set<string>} the ids of the records that may have changed */
  #news = new Set();
  /** @type {((id: string, record: Version | undefined) => void) | undefined} */
  #watcher;

  /** Reads every draft, so that the page starts with them at hand. It never rejects. */
  async open() {
    const connecting = this.#connect();
    try {
      await within(OPEN_TIMEOUT_SECONDS, connecting);
      this.#loaded = await within(READ_TIMEOUT_SECONDS, result(this.#store("readonly").getAll()));
    } catch {
      connecting.then(() => this.#hearOfAll()).catch(() => {}); // storage is blocked, or only late
    }
  }

  /** The page has started without the drafts, and gets them as it would another tab's. */
  async #hearOfAll() {
    for (const id of await result(this.#store("readonly").getAllKeys())) this.#hear(String(id));
  }

  async #connect() {
    // Firefox refuses this too, where storage is blocked.
    this.#channel = new BroadcastChannel("upsolve drafts");
    this.#channel.onmessage = ({ data }) => this.#hear(data);
    const request = indexedDB.open("upsolve");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
    this.#database = await result(request);
  }

  /** @param {IDBTransactionMode} mode */
  #store(mode) {
    if (!this.#database) throw new Error("storage is blocked");
    return this.#database.transaction(STORE, mode).objectStore(STORE);
  }

  /** @returns {Version[] | null} the drafts, once; null if storage is blocked */
  take() {
    const drafts = this.#loaded;
    this.#loaded = null;
    return drafts;
  }

  /** @param {(id: string, record: Version | undefined) => void} watcher gets no record for one that is gone */
  watch(watcher) {
    this.#watcher = watcher;
    this.#readNews();
  }

  /** @param {string} id */
  #hear(id) {
    if (this.#news.size === 0) setTimeout(() => this.#readNews(), NEWS_DELAY_MS);
    this.#news.add(id);
  }

  async #readNews() {
    if (!this.#watcher) return;
    const ids = [...this.#news];
    this.#news.clear();
    try {
      for (const id of ids) this.#watcher(id, await result(this.#store("readonly").get(id)));
    } catch {
      // Storage is blocked, which the page learns from its own writes.
    }
  }

  /**
   * @param {Version} record
   * @returns {Promise<void>} rejected if storage is full or blocked
   */
  async put(record) {
    // Copying a long text takes milliseconds, in which the solver can already be at work on it.
    await Promise.resolve();
    const store = this.#store("readwrite");
    store.put(record);
    // Committed and announced at once, a write outlives a tab that closes right after a keystroke.
    store.transaction.commit();
    this.#channel?.postMessage(record.id);
    await completion(store.transaction);
  }

  /**
   * Deletes the first record, provided that all are stored as they were seen. It never rejects.
   * @param {Version[]} seen
   */
  async delete(seen) {
    const [{ id }] = seen;
    try {
      const store = this.#store("readwrite");
      const stored = await Promise.all(seen.map((version) => result(store.get(version.id))));
      if (seen.every(({ savedAt }, i) => stored[i]?.savedAt === savedAt)) store.delete(id);
      await completion(store.transaction);
    } catch {
      return; // It stays, for a later try.
    }
    this.#channel?.postMessage(id);
    this.#hear(id);
  }

  /** An open channel keeps Node from exiting. */
  close() {
    this.#channel?.close();
    this.#database?.close();
  }
}
