// Decides when a running program has had its time.
import { Verdict } from "./names.js";

/**
 * @callback Deadline
 * @param {(verdict: import("./names.js").VerdictName) => void} expire
 * @returns {() => void} calls it off
 */

/** @typedef {(workMs: number, done: () => void) => () => void} StartPacer gives the function that ends it */

// In parts of the limit. Most runs end before the pacer starts, and so have the processor to themselves.
const PACER_START = 1 / 3;
const PACER_WORK = 1 / 2;
const TOO_BUSY = 4;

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
 * @param {StartPacer} startPacer
 * @returns {Deadline} once the pacer has done its work, and the limit has passed, stretched as much as that work was
 */
export function paced(limitMs, startPacer) {
  return (expire) => {
    let stopPacer = () => {};
    const pace = () => {
      const started = performance.now();
      stopPacer = startPacer(PACER_WORK * limitMs, () => {
        const pacedMs = performance.now() - started;
        const leftMs = Math.max(limitMs, pacedMs / PACER_WORK) - PACER_START * limitMs - pacedMs;
        clearTimeout(tooBusy);
        timers.push(setTimeout(expire, leftMs, Verdict.timeOut));
      });
    };
    const tooBusy = setTimeout(expire, TOO_BUSY * limitMs, Verdict.tooBusy);
    const timers = [setTimeout(pace, PACER_START * limitMs), tooBusy];
    return () => {
      for (const timer of timers) clearTimeout(timer);
      stopPacer();
    };
  };
}

/**
 * Watches the clock for a moment: where that jumps, others had the processor.
 * @param {() => number} now in milliseconds
 * @returns {number} the share of the time that this worker had, from 0 to 1
 */
export function processorShare(now) {
  const [wantedMs, longestMs, coarsestTickMs] = [15, 150, 1.5];
  const start = now();
  let [last, had] = [start, 0];
  while (had < wantedMs && last - start < longestMs) {
    const step = now() - last;
    had += step <= coarsestTickMs ? step : 0;
    last += step;
  }
  // A clock that moves only in long jumps tells nothing.
  return had === 0 ? 1 : had / (last - start);
}
