// Rewrites what GCC takes and Clang refuses, where that certainly keeps the meaning. Only a line that
// Clang has named is touched, and none moves.
import { bare, positionOf, subscriptsIn } from "./syntax.js";

/** @param {string} line */
function addReturnType(line) {
  return line.replace(/^(\s*)main\b/, "$1signed main");
}

/**
 * Turns `int a[n] = {0}` into `int a[n], *__a = __upsolve::__zero(a, sizeof a)`.
 * @param {string} line
 * @param {number} at within the array's length
 */
function zeroByHand(line, at) {
  const array = subscriptsIn(line).find(({ start, end }) => start < at && at < end);
  const zeros = /^\s*=?\s*(\{[\s{]*)(0(?:[uUlL]*|\.0?)|false)?[\s}]*\}(?=\s*[,;])/;
  const initialiser = array && zeros.exec(line.slice(array.end));
  if (!array || !initialiser) return line;
  const { name, end, depth } = array;
  const isEmpty = !initialiser[2] && initialiser[1].trim() === "{";
  const call = `__upsolve::${isEmpty ? "__clear" : "__zero"}(${"*".repeat(depth - 1)}${name}, sizeof ${name})`;
  return `${line.slice(0, end)}, *__${name} = ${call}${line.slice(end + initialiser[0].length)}`;
}

/**
 * This library's sort compares through const references, and GCC's doesn't. An operator that changes
 * its operands still doesn't compile.
 * @param {string} line
 */
function makeOperatorConst(line) {
  return line.replace(/(operator\s*[<>]\s*\([^),]*\))(?!\s*const)/, "$1 const");
}

/** @param {string} line */
function makeOperandsConst(line) {
  return line.replace(/operator\s*[<>]\s*\([^)]*\)/, (head) =>
    head.replace(/([(,]\s*)(?!const\b)(\w+\s*&)/g, "$1const $2"),
  );
}

// Through these GCC compares const operands too, and refuses the code as well.
const NEEDS_CONST = /instantiation of .*'std::(less|greater|min|max|(multi)?(set|map)|priority_queue)</;

/** @type {Record<string, (line: string, at: number) => string>} */
const REPAIRS = {
  "but method is not marked const": makeOperatorConst,
  "would lose const qualifier": makeOperandsConst,
  "a type specifier is required": addReturnType,
  "variable-sized object may not be initialized": zeroByHand,
};

/**
 * @param {string} code
 * @param {string} errors the compiler's
 * @returns {string} the same code if there is nothing to repair
 */
export function repaired(code, errors) {
  if (NEEDS_CONST.test(errors)) return code;
  const lines = code.split("\n");
  // From the last, so that no repair moves the column of the next.
  for (const [, number, column, message] of [
    ...errors.matchAll(/^solution\.cpp:(\d+):(\d+): (?:error|note): (.*)/gm),
  ].reverse()) {
    const index = Number(number) - 1;
    const repair = Object.entries(REPAIRS).find(([part]) => message.includes(part))?.[1];
    if (repair && lines[index]) lines[index] = repair(lines[index], positionOf(lines[index], Number(column)));
  }
  return lines.join("\n");
}

/**
 * @param {string} code
 * @returns {string} with the standard's %lld for Windows' %I64d
 */
export function withStandardFormats(code) {
  const outsideQuotes = bare(code);
  const format = /(?<!%)((?:%%)*%[-\d]*)I64(?=[diouxX])/g;
  return code.replace(format, (found, start, at) => (outsideQuotes[at] === " " ? `${start}ll` : found));
}

/**
 * @param {string} original
 * @param {string} compiled
 * @returns {import("../messages.js").Rewrite[]}
 */
export function rewrites(original, compiled) {
  const after = compiled.split("\n");
  return original
    .split("\n")
    .map((before, i) => ({ line: i + 1, before: before.trim(), after: after[i].trim() }))
    .filter((line) => line.before !== line.after);
}
