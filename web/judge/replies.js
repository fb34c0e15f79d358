// Python can reach the JavaScript of its own worker, so that worker's replies are a stranger's words too.
import { FaultKind, Limit, MAX_LINE_BYTES, TRANSCRIPT_ENDS, Verdict } from "./names.js";

/** @import { BatchReply, DialogueNews, Line, OutputLimits, RunReply, SideFacts, Test } from "./messages.js" */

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

/** @type {(value: unknown, most: number) => any[]} */
const list = (value, most) => (Array.isArray(value) ? Array.from(value.slice(0, most)) : []);

/**
 * In a dialogue, C++ may share its worker with Python.
 * @param {RunReply} reply
 * @param {OutputLimits} limits
 * @returns {RunReply} with the fields of either language
 */
function vettedSide(reply, limits) {
  const [common, { evidence, fault, trace, nextPlan }] = [vetted(reply, limits), reply];
  const kind = oneOf(fault?.kind, Object.values(FaultKind));
  return {
    ...common,
    verdict: oneOf(reply.verdict, Object.values(Verdict)),
    exitStatus: reply.exitStatus === -1 ? -1 : common.exitStatus,
    fault: kind && { kind },
    evidence: evidence && {
      ...common.evidence,
      check: oneOf(evidence.check, ["undefined", "address", "container"]),
      values: list(evidence.values, 10).map((value) => text(value, 100) ?? ""),
      address: amount(evidence.address),
      array: text(evidence.array, 200),
      isLongNarrow: Boolean(evidence.isLongNarrow),
    },
    trace: trace && {
      place: trace.place && { line: amount(trace.place.line), column: amount(trace.place.column) },
      offsets: list(trace.offsets, 200).map(amount),
    },
    nextPlan: nextPlan && { room: amount(nextPlan.room), kept: amount(nextPlan.kept) },
    withGlobals: amount(reply.withGlobals),
    wordSizeLine: amount(reply.wordSizeLine),
    failedAssertion: Boolean(reply.failedAssertion),
    hasCostlyHops: Boolean(reply.hasCostlyHops),
  };
}

/** @type {(facts?: SideFacts) => SideFacts} */
const vettedFacts = (facts) => ({
  ms: amount(facts?.ms),
  isRunning: Boolean(facts?.isRunning),
  metEnd: Boolean(facts?.metEnd),
  wasStopped: Boolean(facts?.wasStopped),
  unflushed: bytes(facts?.unflushed, MAX_LINE_BYTES),
});

/** @type {(lines: unknown) => Line[]} */
const vettedLines = (lines) =>
  list(lines, 2 * TRANSCRIPT_ENDS).map((line) => ({
    index: amount(line?.index),
    isOfSolution: Boolean(line?.isOfSolution),
    text: bytes(line?.text, MAX_LINE_BYTES) ?? new Uint8Array(),
    isCut: Boolean(line?.isCut),
  }));

/**
 * @param {RunReply} reply
 * @param {OutputLimits} limits
 * @returns {RunReply}
 */
export function vettedWithDialogue(reply, limits) {
  const { interactorRun, solution, interactor, isDeadlock, unread, lines } = Object(reply.dialogue);
  const dialogue = {
    interactorRun: vettedSide(Object(interactorRun), limits),
    solution: vettedFacts(solution),
    interactor: vettedFacts(interactor),
    isDeadlock: Boolean(isDeadlock),
    unread: bytes(unread, MAX_LINE_BYTES),
    lines: vettedLines(lines),
  };
  return { ...vettedSide(reply, limits), dialogue };
}

/**
 * @param {DialogueNews} news
 * @param {OutputLimits} limits
 * @returns {DialogueNews}
 */
export function vettedNews({ solution, interactor, turns, isSure, lines, solutionRun, interactorRun }, limits) {
  return {
    solution: vettedFacts(solution),
    interactor: vettedFacts(interactor),
    turns: amount(turns),
    isSure: Boolean(isSure),
    lines: vettedLines(lines),
    ...(solutionRun && { solutionRun: vettedSide(solutionRun, limits) }),
    ...(interactorRun && { interactorRun: vettedSide(interactorRun, limits) }),
  };
}

/**
 * @param {Partial<BatchReply>} reply
 * @param {OutputLimits & {tests: Test[]}} request
 * @param {typeof vetted} [vet] each run
 * @returns {BatchReply} that accounts for at least one of the tests, and for no more than there are
 */
export function vettedBatch({ runs, slow }, request, vet) {
  const count = request.tests.length;
  // A batch that was ended from outside doesn't say which of its tests was at fault.
  if (!Array.isArray(runs)) return { runs: [], slow: count };
  const kept = Array.from(runs.slice(0, count), (run) => (vet ? vet(Object(run), request) : run));
  return { runs: kept, slow: kept.length < count && (slow || kept.length === 0) ? 1 : 0 };
}
