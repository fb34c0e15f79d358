// The worker that does a known amount of work beside a slow program. A browser can't measure a
// worker's processor time, but once this one is done, the other has had as much.

// About half of what a desktop of 2020 does. A slower machine waits longer for a time-out.
const STEPS_PER_MS = 200_000;

/** @param {number} state */
function workForOneMs(state) {
  for (let step = 0; step < STEPS_PER_MS; step++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
  }
  return state;
}

/** @param {MessageEvent<number>} event how many milliseconds of work to do */
self.onmessage = ({ data: ms }) => {
  let state = 1;
  for (let done = 0; done < ms; done++) state = workForOneMs(state);
  self.postMessage(state);
};
