// Python can reach the JavaScript of its own worker, so that worker's replies are a stranger's words too.
import { Limit, Verdict } from "./names.js";

/** @import { BatchReply, OutputLimits, RunReply, Test } from "./messages.js" */

/**
 * @template {string} Name
 * @param {unknown} value
 * @param {Name[]} names
 */
const oneOf = (value, names) => names.find((name) => name === value);

/** @param {unknown} value */
const amount = (value) => (typeof value === "number" && value >= 0 && value < 2 ** 40 ? value : 0);

/**
 * @param {unknown} value
 * @param {number} most
 */
const bytes = (value, most) => (value instanceof Uint8Array ? value.slice(0, most) : undefined);

/**
 * @param {unknown} value
 * @param {number} most
 */
const text = (value, most) => (typeof value === "string" ? value.slice(0, most) : undefined);

const { fault: _, ...pythonsVerdicts } = Verdict;

/**
 * @param {RunReply} reply
 * @param {OutputLimits} limits
 * @returns {RunReply} with only the fields and the values that the interpreter may give
 */
export function vetted(reply, { maxOutput, maxErrors }) {
  return {
    verdict: oneOf(reply.verdict, Object.values(pythonsVerdicts)),
    limit: oneOf(reply.limit, Object.values(Limit)),
    detail: text(reply.detail, 200),
    evidence: reply.evidence && {
      exception: text(reply.evidence.exception, 200),
      report: text(reply.evidence.report, 1000),
      within: text(reply.evidence.within, 200),
    },
    line: amount(reply.line),
    output: bytes(reply.output, maxOutput),
    errors: bytes(reply.errors, maxErrors),
    errorsCut: amount(reply.errorsCut),
    ms: amount(reply.ms),
    memory: amount(reply.memory),
    exitStatus: amount(reply.exitStatus),
    triedFiles: Boolean(reply.triedFiles),
    left: reply.left && {
      hasReadInput: Boolean(reply.left.hasReadInput),
      names: (Array.isArray(reply.left.names) ? reply.left.names : []).slice(0, 1000).map((n) => text(n, 300) ?? ""),
      output: bytes(reply.left.output, maxOutput + 1),
    },
    slowLines: (Array.isArray(reply.slowLines) ? reply.slowLines : [])
      .slice(0, 3)
      .map((slow) => ({ line: amount(slow?.line), percent: amount(slow?.percent) })),
  };
}

/**
 * @param {Partial<BatchReply>} reply
 * @param {OutputLimits & {tests: Test[]}} request
 * @param {boolean} isPython
 * @returns {BatchReply} that accounts for at least one of the tests, and for no more than there are
 */
export function vettedBatch({ runs, slow }, request, isPython) {
  const count = request.tests.length;
  // A batch that was ended from outside doesn't say which of its tests was at fault.
  if (!Array.isArray(runs)) return { runs: [], slow: count };
  const kept = Array.from(runs.slice(0, count), (run) => (isPython ? vetted(Object(run), request) : run));
  return { runs: kept, slow: kept.length < count && (slow || kept.length === 0) ? 1 : 0 };
}
