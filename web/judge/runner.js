// Runs users' programs for the page's jobs. Its Go half is app/internal/browser/runtime.go.
import { runAhead } from "./ahead.js";
import { after, paced } from "./deadline.js";
import { Limit, Mode, Step, Verdict } from "./names.js";
import pacerScript from "./pacer.js?pieces";
import { build, forgetInterpreter } from "./programs.js";
import { Sandbox } from "./sandbox.js";
import { unlessNoMemory } from "./thread.js";

export { pendingDownload } from "./downloads.js";

/** @import * as messages from "./messages.js" */
/** @import { LanguageName } from "./names.js" */
/** @import { Program, Progress } from "./programs.js" */
/** @import { Grace } from "./thread.js" */

/**
 * Lanes work side by side, and take turns at the workers.
 * @typedef {{work: AbortController, programs: Record<string, Program>}} Lane
 */

/** @type {Record<string, Lane>} */
const lanes = {};
/** @type {Map<string, Program>} the latest, by what they were built from */
const built = new Map();
const MOST_KEPT = 8;

// A run that is cut short stops by itself if it can, which spares its worker. It gets this long to do so.
const SELF_STOP_MS = 100;

/** @param {string} name */
function laneOf(name) {
  lanes[name] ??= { work: new AbortController(), programs: {} };
  return lanes[name];
}

/**
 * @param {Program} program
 * @param {AbortSignal} signal
 */
async function addChecks(program, signal) {
  if (!program.buildChecked) return;
  program.runChecked = await program.buildChecked(signal);
  program.buildChecked = undefined;
}

/**
 * Makes the code the lane's program for a role. Unchanged code is not compiled again.
 * @param {string} lane
 * @param {{role: string, language: LanguageName, source: Uint8Array, memoryLimit: number, wantsChecks: boolean}} wanted
 * @param {Progress} progress
 * @returns {Promise<messages.Prepared>}
 */
export async function prepare(lane, { role, language, source, memoryLimit, wantsChecks }, progress) {
  const [code, { programs, work }] = [new TextDecoder().decode(source), laneOf(lane)];
  const key = [language, memoryLimit, code].join();
  const program = built.get(key) ?? (await build({ language, code, memoryLimit, wantsChecks }, work.signal, progress));
  built.delete(key);
  if (program.run) built.set(key, program);
  if (built.size > MOST_KEPT) built.delete([...built.keys()][0]);
  work.signal.throwIfAborted();
  programs[role] = program;
  if (wantsChecks && program.buildChecked) {
    progress(Step.compileChecked, 0, 0);
    await unlessNoMemory(addChecks(program, work.signal));
  }
  return { ...program.prepared, hasChecks: wantsChecks && Boolean(program.runChecked) };
}

/**
 * @param {string} lane
 * @param {messages.Call} call
 * @returns {Promise<messages.RunReply>}
 */
export async function run(lane, { role, mode, limitMs, isOnTrial, next, ...test }) {
  const { programs, work } = laneOf(lane);
  const program = programs[role];
  if (mode === Mode.checked) await addChecks(program, work.signal);
  const start = mode === Mode.checked ? program.runChecked : program.run;
  if (!start) return { verdict: Verdict.runtimeLimit, limit: Limit.library };
  const { signal } = work;
  if (mode === Mode.unbuffered) return start({ ...test, isUnbuffered: true }, { signal, deadline: after(limitMs) });
  if (mode === Mode.profiled) return start({ ...test, isProfiled: true }, { signal, deadline: after(limitMs) });
  // The pacer is in a sandbox too, since a browser may give those less of the processor.
  const deadline = isOnTrial ? paced(limitMs, () => new Sandbox(pacerScript, {})) : after(limitMs + SELF_STOP_MS);
  const stopAfterMs = isOnTrial ? undefined : limitMs;
  return runAhead((input) => start({ ...test, input, stopAfterMs }, { signal, deadline }), test.input, next);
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

export { forgetInterpreter as forget };
