// Puts an end to waiting.

/**
 * Seconds are counted one by one, so a machine that sleeps or a tab that is frozen uses none up.
 * @param {number} seconds
 * @param {() => void} giveUp
 * @returns {() => void} calls it off
 */
export function afterSeconds(seconds, giveUp) {
  let left = seconds;
  const timer = setInterval(() => {
    if (--left > 0) return;
    clearInterval(timer);
    giveUp();
  }, 1000);
  return () => clearInterval(timer);
}

/** Nothing came in time. */
export class Silence extends Error {}

/**
 * @template T
 * @param {number} seconds
 * @param {Promise<T>} work
 * @returns {Promise<T>} rejected if the work takes longer
 */
export function within(seconds, work) {
  return new Promise((resolve, reject) => {
    const callOff = afterSeconds(seconds, () => reject(new Silence(`nothing came in ${seconds} s`)));
    work.then(resolve, reject).finally(callOff);
  });
}

/** How long a host may send nothing. */
export const SILENCE_SECONDS = 30;
