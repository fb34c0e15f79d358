// The solution compiled in other ways: see disagreement.go and variant.go in internal/judge.
import { MAX_MEMORY } from "./memory.js";

/** @import { Twin } from "./messages.js" */
/** @import { Wanted } from "./programs.js" */

const TRAPS = "-fsanitize=signed-integer-overflow -fsanitize-trap=signed-integer-overflow";
const ZEROS = "-ftrivial-auto-var-init=zero";
// See shadow.cpp.
const ZEROED_HEAP = '\nextern "C" { unsigned char __upsolve_rubbish = 0; }\n';

/**
 * @param {Wanted} solution
 * @param {Twin} twin
 * @returns {Wanted}
 */
export function twinOf(solution, { code, wide, isWide, isZeroed, isVariant, wantsChecks, isUnoptimised }) {
  if (isVariant) return { ...solution, code, wide, wantsChecks, isUnoptimised, isLocal: false };
  const ending = isZeroed ? ZEROED_HEAP : "";
  return {
    ...solution,
    isSolution: false,
    code: code + ending,
    wide: wide + ending,
    defines: isWide ? TRAPS : isZeroed ? ZEROS : "",
    memoryLimit: Math.min(2 * solution.memoryLimit, Math.max(solution.memoryLimit, MAX_MEMORY / 2)),
    wantsChecks: isZeroed,
  };
}
