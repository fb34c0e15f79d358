// Goes on to the inputs that the search will ask for next, while the runs are quick and plain.

/** @import { RunReply } from "./messages.js" */

// A finding among these runs, and the count of tests on the page, wait no longer than this and one run.
const MOST_MS = 100;
// These outputs pass through the page's own memory.
const MOST_OUTPUT = 1 << 16;

/**
 * @param {(input: Uint8Array) => Promise<RunReply>} run
 * @param {Uint8Array} input
 * @param {Uint8Array[]} next
 * @param {() => number} [now]
 * @returns {Promise<RunReply & {next: RunReply[]}>} with the runs on the first few of those
 */
export async function runAhead(run, input, next, now = () => performance.now()) {
  const started = now();
  const isShort = (/** @type {RunReply} */ reply) => (reply.output?.length ?? 0) <= MOST_OUTPUT;
  const replies = [await run(input)];
  for (const further of next) {
    const last = replies[replies.length - 1];
    if (last.verdict || !isShort(last) || now() - started > MOST_MS) break;
    replies.push(await run(further));
  }
  return { ...replies[0], next: replies.slice(1).filter(isShort) };
}
