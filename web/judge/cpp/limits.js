// Tells this runtime's differences from a judge's apart from faults in the user's C++.
import { Limit } from "../names.js";
import { bare } from "./syntax.js";

// What GCC's library has, and this one lacks.
const VIEWS = "enumerate|chunk|slide|stride|cartesian_product|as_const";
const NAMES = String.raw`fold_(left_first|right)\w*|shift_(left|right)|move_only_function|generator|[io]?spanstream`;
const OF_LINUX = String.raw`ulong|M_\w+l|_M_\w+|__(bit_\w+|count[lr]_\w+|popcount)|riemann_zeta|cyl_bessel_\w|legendre`;
const OF_GCC = String.raw`_Float\d+x?|__float80|__builtin_\w+_overflow_p|_Bit_\w+|__is(nan|inf)|auto_ptr`;
const X86 = String.raw`_(mm|MM)\d*_\w+|__m\d+\w*|_\w+(32|64)|_+rdtscp?|__builtin_(ia32|cpu)_\w+`;
const MATH = "log(2|10)?|sqrt|cbrt|pow|exp2?|ceil|floor|l*round|a?(sin|cos|tan)|atan2|l*abs|fabs";
const UNKNOWN = String.raw`error: (no \w+ named|unknown type name|use of undeclared identifier|use of unknown builtin)`;

/** @type {[import("../names.js").LimitName, RegExp][]} */
const ERRORS = [
  [Limit.exceptions, /undefined symbol: __cxa_/],
  [Limit.pbDs, /error: .*(pb_ds|__gnu_pbds)|^\S*pb_ds\/\S* error: /m],
  [Limit.pbDs, new RegExp(String.raw`${UNKNOWN} '(\w+_(heap|trie)_tag|list_update|\w+_hash_\w+_trigger)'`)],
  [Limit.threads, /undefined symbol: pthread_/],
  // The library may have it: includes.js doesn't follow a macro that has arguments.
  [Limit.library, /file not found.*\n.*#\s*include\s+\w+\(/],
  [Limit.library, /error: (invalid \w+ constraint|unknown register name) .* in asm|^<inline asm>:.* error: /m],
  // In a template, GCC takes `class` for `typename`.
  [Limit.library, /cannot be referenced with the '(class|struct)' specifier\n.*\n.*\n.*note: in instantiation/],
  [Limit.library, /intrin\.h:\d+/],
  [Limit.library, new RegExp(`${UNKNOWN} '((${VIEWS})' in namespace|(${NAMES}|${OF_LINUX}|${X86}|c?rope)')`)],
  [Limit.library, new RegExp(`${UNKNOWN} '(${OF_GCC}|jmp_buf|setjmp|longjmp)'`)],
  // As in vector<int[26]>.
  [Limit.library, /construct_at\.h:.* error: cannot initialize return object of type '[^']*\[\d+\]/],
  // GCC makes a vector's iterator of a pointer.
  [Limit.library, /error: calling a private constructor of class 'std::__wrap_iter</],
  [Limit.library, /error: .*('_Unchecked_\w+'|__gnu_cxx|'(struct )?rlimit'|memory too small|variable-sized object)/],
  // GCC's strings hold pairs too; and printing.h may clash with the code's own printf.
  [Limit.library, /error: .*(Character type of basic_string|call to '\w*printf' is ambiguous)/],
  // With printing.h, printf is not one function, as `auto say = printf` needs.
  [Limit.library, /error: .*overloaded function.*\n.*printf\b(?!\s*\()/],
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
  const call = String.raw`\b(${MATH})[fl]?\s*\(`;
  const usesMath = new RegExp(String.raw`(\b(const(expr)?|define|enum)\b.*|(\[|bitset\s*<)[^\]>;]*)${call}`).test(code);
  if (usesMath && /not allowed at file scope|constant expression/.test(errors)) return Limit.library;
  // In GCC this is system_clock, and here steady_clock.
  const mixesClocks = /error: (?=.*steady_clock)(?=.*system_clock)/.test(errors);
  if (mixesClocks && code.includes("high_resolution_clock")) return Limit.library;
  // These names are the user's own as often as not.
  if (/ext\/numeric|extc\+\+/.test(code) && new RegExp(`${UNKNOWN} 'power'`).test(errors)) return Limit.library;
  if (code.includes("__gnu_pbds") && new RegExp(`${UNKNOWN} 'trie`).test(errors)) return Limit.pbDs;
  // Each of pb_ds's headers has the tree here, and only these have it in GCC.
  const hasTree = /assoc_container|extc\+\+/.test(code);
  if (!hasTree && /note: candidate found by name lookup is '__gnu_pbds::/.test(errors)) return Limit.pbDs;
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
 * pb_ds's tables go in the judge's order only if they get the judge's hashes. std::hash gives others here, unless it
 * is a table's own function for integers.
 * @param {string} code
 * @returns {import("../messages.js").WordSizeUse | undefined} the first line with such a hash, if there is a table
 */
export function foreignHashUse(code) {
  const used = withoutUnusedAliases(bare(code));
  if (!/\b(gp|cc)_hash_table\b/.test(used)) return undefined;
  const foreign = /(?<!struct\s+[\w:]*)\bhash\s*<[^>]*(string|double|float|bitset|vector|>\s*[({]|>\s+\w+\s*;)/;
  const line = used.split("\n").findIndex((text) => foreign.test(text)) + 1;
  return line ? { line, needsLargeInput: false } : undefined;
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
  const suffixed = lineOf(/\b\d\w*(z|zu)\b/i);
  if (wrapping || suffixed) return { line: wrapping || suffixed, needsLargeInput: false };
  const line = lineOf(/\blong\b|\bsize_t\s+\w+\s*(=[^;]*)?;\s*$|(size|length)\(\)\s*\*|\*\s*[\w.]+\.(size|length)\(\)/);
  const hasHugeConstant = /\d{10}|\d[eE]\+?(9|\d\d)|0x\w{8}|L?LONG_M(AX|IN)|numeric_limits|<<\s*[3-6]\d/.test(used);
  return line ? { line, needsLargeInput: !hasHugeConstant } : undefined;
}
