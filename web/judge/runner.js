// Makes users' programs ready for the page's jobs. Its Go half is app/internal/browser/runtime.go.
import { afterSeconds } from "../timeouts.js";
import { linked } from "./library.js";
import { Language, Step } from "./names.js";
import { build } from "./programs.js";
import { ready } from "./ready.js";
import { unlessNoMemory } from "./thread.js";

export { pendingDownload } from "./downloads.js";
export { serve } from "./lending.js";
export { warmUp } from "./programs.js";
export { forget } from "./sandboxes.js";

/** @import * as messages from "./messages.js" */
/** @import { StepName } from "./names.js" */
/** @import { Program, Progress, Wanted } from "./programs.js" */
/** @import { Grace } from "./thread.js" */

/**
 * Lanes work side by side, and take turns at the workers. A lane keeps its last program of each role ready.
 * @typedef {{work: AbortController, handles: Record<string, number>}} Lane
 */

/** @typedef {Omit<Wanted, "code"> & import("./library.js").Offer & {role: string, source: Uint8Array}} Request */

// A busy worker can't say how far it has come, and no time is too long for every device. So no start or compilation
// is ended; after this long the user is told that it goes on, and may stop it.
const SLOW_SECONDS = 30;

/** @type {Record<string, Lane>} */
const lanes = {};
/** @type {Map<string, Program>} the latest, by what they were built from */
const built = new Map();
const MOST_KEPT = 8;
let lastHandle = 0;

/** @param {string} name */
function laneOf(name) {
  lanes[name] ??= { work: new AbortController(), handles: {} };
  return lanes[name];
}

/**
 * Makes the code the lane's program for a role. Unchanged C++ is not compiled again.
 * @param {string} lane
 * @param {Request} request
 * @param {(step: StepName, done: number, total: number, isSlow: boolean) => void} tell
 * @returns {Promise<messages.Prepared>}
 */
export function prepare(lane, request, tell) {
  let stopWaiting = () => {};
  /** @type {Progress} */
  const progress = (step, done, total) => {
    tell(step, done, total, false);
    stopWaiting();
    if (step !== Step.download) stopWaiting = afterSeconds(SLOW_SECONDS, () => tell(step, done, total, true));
  };
  return makeReady(laneOf(lane), request, progress).finally(() => stopWaiting());
}

/**
 * @param {Lane} lane
 * @param {Request} request
 * @param {Progress} progress
 */
async function makeReady({ handles, work }, { role, source, items, widen, ...rest }, progress) {
  const alone = { ...rest, code: new TextDecoder().decode(source) };
  const wanted = { ...alone, ...linked(alone, { items, widen }) };
  const { language, memoryLimit, isOnWindows, code, wantsChecks, library, defines } = wanted;
  const key = JSON.stringify([memoryLimit, isOnWindows, code, defines, library]);
  const isCompiled = language === Language.cpp;
  const program = (isCompiled && built.get(key)) || (await build(wanted, work.signal, progress));
  built.delete(key);
  if (isCompiled && !program.prepared.verdict) built.set(key, program);
  if (built.size > MOST_KEPT) built.delete([...built.keys()][0]);
  work.signal.throwIfAborted();
  ready.delete(handles[role]);
  const handle = ++lastHandle;
  handles[role] = handle;
  ready.set(handle, { program, wanted, offer: { items, widen }, signal: work.signal });
  if (!wantsChecks || !program.checked) return { ...program.prepared, handle };
  progress(Step.compileChecked, 0, 0);
  const checked = await unlessNoMemory(program.checked(work.signal));
  return { ...program.prepared, handle, hasChecks: Boolean(checked) };
}

/**
 * Ends what a lane has under way. Idle workers stay, as they are slow to start.
 * @param {string} name
 * @param {boolean} isUrgent if not, work that is nearly done may finish
 */
export function stop(name, isUrgent) {
  const lane = laneOf(name);
  /** @type {Grace} */
  const grace = isUrgent ? { startingMs: 0, runningMs: 0 } : { startingMs: 30_000, runningMs: 1000 };
  lane.work.abort(grace);
  lane.work = new AbortController();
}
