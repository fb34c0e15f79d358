// Replays a trace up to a step.

/** @import { Change, Piece, Step, Trace, Value } from "./trace-types.js" */

/**
 * @typedef {object} Variable
 * @property {Value} value
 * @property {boolean} isFresh it is from this step, so its marks count
 *
 * @typedef {object} Call
 * @property {number} depth
 * @property {string} name with the arguments, if they are known
 * @property {number} line
 * @property {Map<string, Variable>} variables in the order in which they came
 *
 * @typedef {object} State
 * @property {Call[]} calls the outermost first, which has the globals. Some depths may be missing
 * @property {(Piece & {isFresh: boolean})[]} output
 */

/**
 * A trace has a few thousand steps, so going back is going forward from the start.
 * @param {Pick<Trace, "start" | "steps">} trace
 * @param {number} index
 * @returns {State} after that step
 */
export function stateAt({ start = [], steps }, index) {
  /** @type {State} */
  const { calls, output } = { calls: [{ depth: 0, name: "", line: 0, variables: new Map() }], output: [] };

  /** @param {number} depth */
  function innermost(depth) {
    while (calls[calls.length - 1].depth > depth) calls.pop();
    if (calls[calls.length - 1].depth < depth) calls.push({ depth, name: "…", line: 0, variables: new Map() });
    return calls[calls.length - 1];
  }

  /** @type {(change: Change, isFresh: boolean) => void} */
  function apply({ name, depth, value, isGone }, isFresh) {
    const variables = (depth === 0 ? calls[0] : calls.findLast((call) => call.depth === depth))?.variables;
    if (isGone) variables?.delete(name);
    else variables?.set(name, { value, isFresh });
  }

  for (const change of start) apply(change, false);
  for (const [i, step] of steps.slice(0, index + 1).entries()) {
    for (const { name, depth, line } of step.calls ?? []) {
      Object.assign(innermost(depth), name ? { name, line, variables: new Map() } : { line });
    }
    const call = innermost(step.depth);
    call.line = step.line || call.line;
    for (const change of step.changes ?? []) apply(change, i === index);
    for (const piece of step.output ?? []) output.push({ ...piece, isFresh: i === index });
  }
  return { calls, output };
}

/**
 * After the last of them comes the first again.
 * @param {Pick<Trace, "steps">} trace
 * @param {(step: Step) => unknown} isWanted
 * @param {number} from
 * @returns {number} the index of the next such step, or -1 if there is none
 */
export function nextStep({ steps }, isWanted, from) {
  const later = steps.findIndex((step, i) => i > from && isWanted(step));
  return later >= 0 ? later : steps.findIndex(isWanted);
}
