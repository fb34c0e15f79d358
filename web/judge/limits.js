// Tells this runtime's differences from a judge's apart from faults in the user's C++.
import { Limit } from "./names.js";

/** @type {[import("./names.js").LimitName, RegExp][]} */
const ERRORS = [
  [Limit.exceptions, /error: cannot use '\w+' with exceptions disabled|undefined symbol: __cxa_/],
  [Limit.policyBased, /error: .*(pb_ds|__gnu_pbds)/],
  [Limit.threads, /undefined symbol: pthread_/],
  [
    Limit.library,
    /error: '((bits|ext|sys|tr1|tr2)\/.*|\w*intrin\.h|windows\.h|conio\.h)' file not found|intrin\.h:\d+/,
  ],
  [
    Limit.library,
    /error: .*('_Find_(first|next)'|__gnu_cxx|'(struct )?rlimit'|memory too small|variable-sized object)/,
  ],
  // int64_t is long at a 64-bit judge, and long long here.
  [Limit.library, /deduced conflicting types(?=.*int64_t)(?=.*'(unsigned )?long')/],
];

/**
 * @param {string} errors the compiler's
 * @param {string} code
 * @returns {import("./names.js").LimitName | undefined} the limit, if a judge's compiler would not have failed
 */
export function limitBehind(errors, code) {
  // GCC works out log2 and its like while it compiles.
  const usesMath = /\bconst(expr)?\b.*\b(log2?|sqrt|pow|ceil)\s*\(/.test(code);
  if (usesMath && /not allowed at file scope|constant expression/.test(errors)) return Limit.library;
  return ERRORS.find(([, error]) => error.test(errors))?.[0];
}

/**
 * @param {string} code
 * @returns {boolean} whether it may behave differently where long and size_t have 64 bits
 */
export function dependsOnWordSize(code) {
  const narrow = code.replace(/\blong\s+(long|double)\b/g, "");
  // An empty vector's size() - 1 becomes -1 in an int either way, but in a long long only there.
  return /\blong\b|\bsize_t\b|\dU?L\s*<</i.test(narrow) || (narrow !== code && /(size|length)\(\)\s*[-*]/.test(code));
}
