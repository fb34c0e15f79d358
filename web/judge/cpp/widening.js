// Here long and size_t have 32 bits. At a judge size_t has 64, and so has long on Linux.
import { foreignHashUse, mayHaveNpos, wordSizeUse } from "./limits.js";
import { bare } from "./syntax.js";

/** @import { WordSizeUse } from "../messages.js" */

const PART = String.raw`(?:\w+|\(\w+\))(?:\[(?:[^[\]\n]|\[[^[\]\n]*\])*\])*`;
const SIZE = String.raw`(?<![\w.:)\]]|->)(?:${PART}(?:\.|->))+(?:size|length)\(\)`;
const NARROW = new RegExp(String.raw`(?<=[-*]\s*)${SIZE}|${SIZE}(?=\s*[-*])|(?:std::)?\bsize_t\b`, "g");
const SUFFIXED = /\b(\d[\w']*?)(u?z|zu)\b/gi;
const GENERATOR = /\b(mt19937|minstd_rand0?|default_random_engine)\b/g;
const FORMAT = /(?<!%)((?:%%)*%[-+#*.\d]*)z(?=[diouxX])/g;

/**
 * @param {string} code
 * @returns {string} with 64 bits in each size_t, and in each size that a difference or a product has
 */
export function withWideSizes(code) {
  const sizes = replaced(code, NARROW, "code", ([found]) =>
    found.endsWith("size_t") ? "__upsolve::size64" : `__upsolve::__wide(${found})`,
  );
  const numbers = replaced(sizes, SUFFIXED, "code", ([, digits, suffix]) => digits + suffix.replace(/z/i, "LL"));
  return /printf|scanf/.test(code) ? replaced(numbers, FORMAT, "quotes", ([, start]) => `${start}ll`) : numbers;
}

/**
 * @param {string} code
 * @param {RegExp} pattern
 * @param {"code" | "quotes"} within
 * @param {(match: string[]) => string} replacement
 */
function replaced(code, pattern, within, replacement) {
  const outsideQuotes = bare(code);
  return code.replace(pattern, (...match) =>
    (outsideQuotes[match.at(-2)] === " ") === (within === "quotes") ? replacement(match) : match[0],
  );
}

/**
 * @param {string} code
 * @param {string} wide the same, with long long for each plain long
 * @param {boolean} isOnWindows
 * @returns {{code: string, wordSize?: WordSizeUse}[]} what to compile, the truest to the judge first, each with the
 *   line that is still in doubt. The last is the code itself
 */
export function versionsOf(code, wide, isOnWindows) {
  const linux = replaced(wide, GENERATOR, "code", ([name]) => `__wide_${name}`); // see extensions/random.h
  const [judges, wordSize] = [isOnWindows ? code : linux, wordSizeUse(wide)];
  const versions = [
    // A widened npos would no longer equal both -1 and the library's, so such code stays in doubt.
    ...(mayHaveNpos(bare(code)) ? [] : [{ code: wordSize ? withWideSizes(judges) : judges }]),
    { code: judges, wordSize },
    { code, wordSize: wordSizeUse(code) ?? { line: firstDifference(code, linux), needsLargeInput: true } },
  ];
  const hash = foreignHashUse(code);
  const distinct = versions.filter((version, i) => version.code !== versions[i - 1]?.code);
  return hash ? distinct.map((version) => ({ ...version, wordSize: hash })) : distinct;
}

/**
 * @param {string} code
 * @param {string} other
 */
function firstDifference(code, other) {
  const lines = other.split("\n");
  return code.split("\n").findIndex((line, i) => line !== lines[i]) + 1;
}

/**
 * @param {string} warnings the compiler's
 * @returns {number} the first line where scanf has one type of 64 bits and one that may have 64 at a judge.
 *   printing.h mends that for printf
 */
export function misformattedLine(warnings) {
  const mismatches = warnings.matchAll(/^solution\.cpp:(\d+):.*format specifies (.*) but the argument has (.*)/gm);
  const sizeOf = (/** @type {string} */ type) => (/long long/.test(type) ? 64 : /\blong( \*)?'/.test(type) ? 32 : 0);
  const found = [...mismatches].find(([, , format, given]) => sizeOf(format) + sizeOf(given) === 64 + 32);
  return Number(found?.[1] ?? 0);
}
