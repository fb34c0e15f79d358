// Tells this runtime's differences from a judge's apart from faults in the user's C++.
import { Limit } from "../names.js";
import { bare } from "./syntax.js";

/** @type {[import("../names.js").LimitName, RegExp][]} */
const ERRORS = [
  [Limit.exceptions, /error: cannot use '\w+' with exceptions disabled|undefined symbol: __cxa_/],
  [Limit.pbDs, /error: .*(pb_ds|__gnu_pbds)/],
  [Limit.threads, /undefined symbol: pthread_/],
  [Limit.library, /intrin\.h:\d+/],
  [
    Limit.library,
    /error: .*('_Find_(first|next)'|__gnu_cxx|'(struct )?rlimit'|memory too small|variable-sized object)/,
  ],
  // A global variable named as one of the library's functions, which a judge links apart.
  [Limit.library, /wasm-ld: error: symbol type mismatch/],
  // int64_t is long at a 64-bit judge, and long long here.
  [Limit.library, /deduced conflicting types(?=.*int64_t)(?=.*'(unsigned )?long')/],
];

/**
 * @param {string} errors the compiler's
 * @param {string} code
 * @returns {import("../names.js").LimitName | undefined} the limit, if a judge's compiler would not have failed
 */
export function limitBehind(errors, code) {
  // GCC works out log2 and its like while it compiles.
  const usesMath = /\bconst(expr)?\b.*\b(log2?|sqrt|pow|ceil)\s*\(/.test(code);
  if (usesMath && /not allowed at file scope|constant expression/.test(errors)) return Limit.library;
  return ERRORS.find(([, error]) => error.test(errors))?.[0];
}

/**
 * @param {string} errors the compiler's, which quote the line
 * @returns {import("../messages.js").Prepared["missing"]}
 */
export function missingHeader(errors) {
  const name = /fatal error: '(.+)' file not found/.exec(errors)?.[1];
  return name ? { name, isQuoted: errors.includes(`"${name}"`) } : undefined;
}

// The grammar would have to parse the whole source for these, which can take seconds.
const ALIAS = /\btypedef\b[^;]*\b(\w+)\s*;|\busing\s+(\w+)\s*=[^;]*;|^[ \t]*#\s*define\s+(\w+).*/gm;

/**
 * @param {string} code
 * @returns {string} without the typedefs and macros that nothing uses, and with every line in its place
 */
function withoutUnusedAliases(code) {
  const pruned = code.replace(ALIAS, (alias, ...names) => {
    const uses = code.split(new RegExp(`\\b${names.slice(0, 3).find(Boolean)}\\b`)).length - 2;
    return uses > 0 ? alias : alias.replace(/[^\n]/g, "");
  });
  return pruned === code ? code : withoutUnusedAliases(pruned);
}

// What a set or a map finds is compared with its end.
const FIND = String.raw`(?:\.|->)\s*(?:r?find|find_(?:first|last)\w+)\s*\((?![^;{]*[!=]=\s*[\w.[\]]+\.end\(\))`;

/** @param {string} code without comments and quotes */
export const mayHaveNpos = (code) => /\bnpos\b/.test(code) || (code.includes("string") && new RegExp(FIND).test(code));

/**
 * @param {string} code without comments and quotes
 * @returns {number} the first line that may put npos in a long long, where it is -1 only at a judge; or 0
 */
function wideNposLine(code) {
  if (!mayHaveNpos(code)) return 0;
  const aliases = [...code.matchAll(ALIAS)].filter(([alias]) => /\blong\s+long\b(?!.*>)/.test(alias));
  const types = ["long\\s+long", "u?int64_t", ...aliases.map(([, ...names]) => names.find(Boolean))].join("|");
  const stored = new RegExp(String.raw`\b(\w+)\s*=\s*(?:[\w.[\]]+${FIND}|[\w:.]+npos)`, "g");
  const found = [...code.matchAll(stored)].find(([, name]) => {
    const isWide = new RegExp(String.raw`\b(${types})\b[^;(){}<>\n]*\b${name}\b`).test(code);
    const meets = (/** @type {string} */ value) => new RegExp(String.raw`\b${name}\s*[!=]=\s*${value}`).test(code);
    return isWide && (meets("-") || !meets("[\\w:.]+npos"));
  });
  return found ? code.slice(0, found.index).split("\n").length : 0;
}

/**
 * @param {string} code
 * @returns {import("../messages.js").WordSizeUse | undefined}
 */
export function wordSizeUse(code) {
  const used = withoutUnusedAliases(bare(code));
  const narrow = used.replace(/\blong[ \t]+(int[ \t]+)?(long|double)\b|\bdouble[ \t]+long\b/g, "");
  /** @param {RegExp} pattern */
  const lineOf = (pattern) => narrow.split("\n").findIndex((line) => pattern.test(line)) + 1;

  // An empty vector's size() - 1 becomes -1 in an int either way, but in a long long only there.
  const widened = narrow === used ? 0 : lineOf(/(size|length)\(\)\s*-|-\s*[\w.[\]]+\.(size|length)\(\)/);
  const wrapping =
    wideNposLine(used) || widened || lineOf(/\bunsigned\s+long\b|\dU?L\s*<<|\bsize_t\b.*(\*|<<[^<]*\d)/i);
  if (wrapping) return { line: wrapping, needsLargeInput: false };
  const line = lineOf(/\blong\b|\bsize_t\s+\w+\s*(=[^;]*)?;\s*$|(size|length)\(\)\s*\*|\*\s*[\w.]+\.(size|length)\(\)/);
  const hasHugeConstant = /\d{10}|\d[eE]\+?(9|\d\d)|0x\w{8}|L?LONG_M(AX|IN)|numeric_limits|<<\s*[3-6]\d/.test(used);
  return line ? { line, needsLargeInput: !hasHugeConstant } : undefined;
}
