// Decides when a running program has had its time.
import { Verdict } from "./names.js";

/**
 * @callback Deadline
 * @param {(verdict: import("./names.js").VerdictName) => void} expire
 * @returns {() => void} calls it off
 */

// In parts of the limit. Most runs end before the pacer starts, and so have the processor to themselves.
const PACER_START = 1 / 3;
const PACER_WORK = 1 / 2;
const PATIENCE = 4;

/**
 * @param {number} limitMs
 * @returns {Deadline} by the clock alone
 */
export function after(limitMs) {
  return (expire) => {
    const timer = setTimeout(expire, limitMs, Verdict.timeOut);
    return () => clearTimeout(timer);
  };
}

/**
 * @param {number} limitMs
 * @param {() => import("./thread.js").WorkerLike} spawnPacer
 * @returns {Deadline} once the limit has passed and the pacer has done its work
 */
export function paced(limitMs, spawnPacer) {
  return (expire) => {
    /** @type {import("./thread.js").WorkerLike | undefined} */
    let pacer;
    let awaited = 2;
    const arrive = () => --awaited === 0 && expire(Verdict.timeOut);
    const startPacer = () => {
      pacer = spawnPacer();
      pacer.onmessage = arrive;
      pacer.postMessage(PACER_WORK * limitMs);
    };
    const timers = [
      setTimeout(startPacer, PACER_START * limitMs),
      setTimeout(arrive, limitMs),
      setTimeout(expire, PATIENCE * limitMs, Verdict.tooBusy),
    ];
    return () => {
      for (const timer of timers) clearTimeout(timer);
      pacer?.terminate();
    };
  };
}
