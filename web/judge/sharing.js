// Slow work that several jobs need, and that the next job will need too: a download, or a runtime's start.

/** @import { Progress } from "./programs.js" */

export class Shared {
  #carryOut;
  /** @type {{done: Promise<void>, work: AbortController, followers: Set<Progress>} | undefined} */
  #underWay;

  /** @param {(signal: AbortSignal, progress: Progress) => Promise<void>} carryOut */
  constructor(carryOut) {
    this.#carryOut = carryOut;
  }

  /** @returns {Promise<void> | undefined} the end of the work, if it is under way */
  get pending() {
    return this.#underWay?.done;
  }

  /** Starts the work, unless it is under way. */
  start() {
    if (this.#underWay && !this.#underWay.work.signal.aborted) return this.#underWay;
    const [work, followers] = [new AbortController(), new Set()];
    const done = this.#carryOut(work.signal, (...news) => {
      for (const follower of followers) follower(...news);
    });
    const forget = () => {
      if (this.#underWay?.work === work) this.#underWay = undefined;
    };
    done.then(forget, forget);
    this.#underWay = { done, work, followers };
    return this.#underWay;
  }

  /**
   * Waits for the work. That ends only if the user stops the last job that waits for it.
   * @param {AbortSignal} signal its reason is a Grace
   * @param {Progress} progress
   */
  async follow(signal, progress) {
    signal.throwIfAborted();
    const { done, work, followers } = this.start();
    const leave = () => {
      followers.delete(progress);
      if (followers.size === 0 && signal.reason.startingMs === 0) work.abort(signal.reason);
    };
    followers.add(progress);
    signal.addEventListener("abort", leave);
    await done.finally(() => signal.removeEventListener("abort", leave));
  }
}
