// Notes which drafts a tab shows: in sessionStorage for its own reload, and in localStorage for the
// other tabs. Web Locks won't do: plain http has none, and a tab that the browser unloads loses its own.
import { preference, setPreference } from "../preferences.js";

const SLOT_KEY = /^upsolve\.v1\.([\w-]+\/.+)/;
const NOTE_KEY = "upsolve.v1.shown.";

// A tab that is unloaded or crashes can't remove its note, so the note has to expire.
export const NOTE_MS = 30 * 24 * 60 * 60 * 1000;
// A tab that leaves may be reloading.
export const LEAVING_MS = 60 * 1000;

export class Shown {
  #key = NOTE_KEY + Math.random().toString(36).slice(2);

  /**
   * @param {string} slot
   * @returns {string} the id of the draft that this tab showed there last, or ""
   */
  get(slot) {
    return preference(slot, true);
  }

  /**
   * @param {string} slot
   * @param {string} id
   */
  set(slot, id) {
    setPreference(slot, id, true);
    this.announce();
  }

  /** @param {number} [lifeMs] */
  announce(lifeMs = NOTE_MS) {
    try {
      const ids = Object.keys(sessionStorage)
        .filter((key) => SLOT_KEY.test(key))
        .map((key) => sessionStorage.getItem(key));
      if (ids.length > 0) localStorage.setItem(this.#key, [Date.now() + lifeMs, ...ids].join(" "));
    } catch {
      // Without storage there are no drafts to spare.
    }
  }

  leave() {
    this.announce(LEAVING_MS);
  }

  /** @returns {string} the ids of the drafts that other tabs show, with spaces between them */
  elsewhere() {
    const shown = [];
    try {
      for (const key of Object.keys(localStorage).filter((key) => key.startsWith(NOTE_KEY) && key !== this.#key)) {
        const [until, ...ids] = (localStorage.getItem(key) ?? "").split(" ");
        if (Number(until) > Date.now()) shown.push(...ids);
        else localStorage.removeItem(key);
      }
    } catch {
      // As above.
    }
    return shown.join(" ");
  }
}
