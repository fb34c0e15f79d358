// Makes users' programs ready for the page's jobs. Its Go half is app/internal/browser/runtime.go.
import { ready } from "./lending.js";
import { Step } from "./names.js";
import { build } from "./programs.js";
import { unlessNoMemory } from "./thread.js";

export { pendingDownload } from "./downloads.js";
export { serve } from "./lending.js";
export { forgetInterpreter as forget } from "./programs.js";

/** @import * as messages from "./messages.js" */
/** @import { Program, Progress, Wanted } from "./programs.js" */
/** @import { Grace } from "./thread.js" */

/**
 * Lanes work side by side, and take turns at the workers. A lane keeps its last program of each role ready.
 * @typedef {{work: AbortController, handles: Record<string, number>}} Lane
 */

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
 * Makes the code the lane's program for a role. Unchanged code is not compiled again.
 * @param {string} lane
 * @param {Omit<Wanted, "code"> & {role: string, source: Uint8Array}} wanted
 * @param {Progress} progress
 * @returns {Promise<messages.Prepared>}
 */
export async function prepare(lane, { role, source, ...wanted }, progress) {
  const { language, memoryLimit, isOnWindows, wantsChecks } = wanted;
  const [code, { handles, work }] = [new TextDecoder().decode(source), laneOf(lane)];
  const key = [language, memoryLimit, isOnWindows, code].join();
  const program = built.get(key) ?? (await build({ ...wanted, code }, work.signal, progress));
  built.delete(key);
  if (!program.prepared.verdict) built.set(key, program);
  if (built.size > MOST_KEPT) built.delete([...built.keys()][0]);
  work.signal.throwIfAborted();
  ready.delete(handles[role]);
  const handle = ++lastHandle;
  handles[role] = handle;
  ready.set(handle, { program, signal: work.signal });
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
