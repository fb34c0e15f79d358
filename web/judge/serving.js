// How a sandbox answers: with one run, or with a batch of quick ones.
import { pairOf } from "./dialogue/pair.js";
import { serve } from "./shared.js";

/** @import { BatchReply, RunReply, RunRequest, RunSettings, Sendable, Test } from "./messages.js" */

/** @typedef {RunReply & {isSlow?: boolean}} QuickReply */
/**
 * @typedef {object} Runnable a program in a sandbox
 * @property {(test: Test, settings: RunSettings, starting: () => void) => RunReply | Promise<RunReply>} run
 * @property {() => Promise<void>} warmUp before a batch
 * @property {(test: Test, settings: RunSettings) => QuickReply | Promise<QuickReply>} tryQuickly
 *   a slow test, such as one that passes stopAfterMs, has no result and needs a run of its own
 */

// No finding may wait long for a batch. So a batch starts no run after this time, and stops one that lasts longer.
const BATCH_MS = 30;

/**
 * @param {Runnable} program
 * @param {Test[]} tests
 * @param {RunSettings} settings
 * @returns {Promise<BatchReply>}
 */
async function runBatch(program, tests, settings) {
  const end = performance.now() + BATCH_MS;
  const runs = [];
  for (const test of tests) {
    const reply = await program.tryQuickly(test, settings);
    const { isSlow, isSpent } = reply;
    if (!isSlow) runs.push(reply);
    if (isSlow || isSpent || performance.now() > end) return { runs, slow: isSlow ? 1 : 0, isSpent };
  }
  return { runs, slow: 0 };
}

/** @typedef {(program: Sendable, seat?: number) => Promise<Runnable>} Load programs that run at once differ in seat */

/**
 * @param {Load} load
 * @param {Sendable} program
 */
async function loadWhole(load, program) {
  const { interactor, shim } = program;
  if (!interactor) return load(program);
  const solution = await load({ ...program, isInDialogue: true });
  const seat = interactor.language === program.language ? 1 : 0;
  return pairOf(solution, await load({ ...interactor, shim, isInDialogue: true }, seat));
}

/** @param {Load} load */
export function serveRuns(load) {
  /** @type {unknown} */
  let lastPort;
  /** @type {Map<number, Runnable>} by id */
  const programs = new Map();
  const starting = () => self.postMessage("started");
  serve(async (/** @type {RunRequest} */ request, port) => {
    // A job has a port of its own, and sends its programs anew. So those before can go, with modules and memories.
    if (port !== lastPort) programs.clear();
    lastPort = port;
    if (request.program) programs.set(request.id, await loadWhole(load, request.program));
    const program = /** @type {Runnable} */ (programs.get(request.id));
    if ("test" in request) return program.run(request.test, request, starting);
    await program.warmUp();
    starting();
    return runBatch(program, request.tests, { ...request, stopAfterMs: BATCH_MS });
  });
}
