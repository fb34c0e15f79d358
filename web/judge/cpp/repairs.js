// Rewrites what GCC takes and Clang refuses, where that certainly keeps the meaning. Only a line that
// Clang has named is touched, and none moves.
import { bare, blank, nodesIn } from "./syntax.js";

/** @typedef {(line: string, at: number) => string} Repair of a line, given the position that Clang points at */

/** @type {Repair} */
function addReturnType(line) {
  return line.replace(/^(\s*)main\b/, "$1signed main");
}

/**
 * After `#define int long long`.
 * @type {Repair}
 */
function narrowArgumentCount(line) {
  return line.replace(/\b(main\s*\(\s*)int\b/, "$1signed");
}

const ZEROS = /^\s*=?\s*(\{[\s{]*)(0(?:[uUlL]*|\.0?)|false)?[\s}]*\}(?=\s*[,;])/;

/**
 * Turns `int a[n] = {0}` into `int a[n], *__a = __upsolve::__zero(a, sizeof a)`.
 * @type {Repair}
 */
function zeroByHand(line, at) {
  // The grammar is confused by a macro in an earlier statement, and by braces straight after an array.
  const start = bare(line).lastIndexOf(";", at) + 1;
  const statement = line.slice(start).replace(/(?<=\])\s*=?\s*\{[^;]*?\}(?=\s*[,;])/g, blank);
  // A line that continues a declaration has no type of its own.
  const type = /^\s*[\p{L}\w]+\s*\[/u.test(statement) ? "T " : "";
  const shift = start - type.length;
  const arrays = nodesIn(type + statement, "ArrayDeclarator", "SubscriptExpression").map((node) => ({
    from: node.from + shift,
    to: node.to + shift,
  }));
  const array = arrays.find(({ from, to }) => from < at && at < to);
  const zeros = array && ZEROS.exec(line.slice(array.to));
  if (!array || !zeros) return line;
  const dimensions = arrays.filter(({ from }) => from === array.from).length;
  const name = line.slice(array.from, line.indexOf("[", array.from)).trim();
  if (!/^[\p{L}\w]+$/u.test(name)) return line;
  const zero = !zeros[2] && zeros[1].trim() === "{" ? "__clear" : "__zero";
  const call = `__upsolve::${zero}(${"*".repeat(dimensions - 1)}${name}, sizeof ${name})`;
  return `${line.slice(0, array.to)}, *__${name} = ${call}${line.slice(array.to + zeros[0].length)}`;
}

/**
 * This library's sort and unique compare through const references, and GCC's don't. An operator that changes
 * its operands still doesn't compile.
 * @type {Repair}
 */
function makeOperatorConst(line, at) {
  return line.slice(0, at) + line.slice(at).replace(/^operator\s*(?:[<>]|==)\s*\([^),]*\)(?!\s*const)/, "$& const");
}

/** @type {Repair} */
function makeOperandsConst(line, at) {
  const head = /^operator\s*(?:[<>]|==)\s*\([^)]*\)/.exec(line.slice(at))?.[0] ?? "";
  // Without a body, which may be on the next line, the grammar would read `T& a` as an expression.
  return nodesIn(`T ${head} {}`, "ParameterDeclaration")
    .filter((operand) => operand.lastChild?.name.endsWith("ReferenceDeclarator") && !operand.getChild("const"))
    .map(({ from }) => at + from - "T ".length)
    .reduceRight((text, start) => `${text.slice(0, start)}const ${text.slice(start)}`, line);
}

// Through these GCC compares const operands too, and refuses the code as well.
const NEEDS_CONST = /instantiation of .*'std::(less|greater|equal_to|min|max|(multi)?(set|map)|priority_queue)</;
// So it does where the code's own line compares them.
const OWN_COMPARISON = /^solution\.cpp:\d+:\d+: error: invalid operands/m;

/** @type {Record<string, Repair>} */
const REPAIRS = {
  "but method is not marked const": makeOperatorConst,
  "would lose const qualifier": makeOperandsConst,
  "a type specifier is required": addReturnType,
  "first parameter of 'main'": narrowArgumentCount,
  "variable-sized object may not be initialized": zeroByHand,
};

/**
 * @param {string} code
 * @param {string} errors the compiler's
 * @param {string} [name] of the code's file
 * @returns {string} the same code if there is nothing to repair
 */
export function repaired(code, errors, name = "solution.cpp") {
  if (NEEDS_CONST.test(errors) || OWN_COMPARISON.test(errors)) return code;
  const lines = code.split("\n");
  // From the last, so that no repair moves the column of the next.
  for (const [, file, number, column, message] of [
    ...errors.matchAll(/^(.+?):(\d+):(\d+): (?:error|note): (.*)/gm),
  ].reverse()) {
    const index = Number(number) - 1;
    const repair = Object.entries(REPAIRS).find(([part]) => message.includes(part))?.[1];
    if (file !== name || !repair || !lines[index]) continue;
    // Clang's columns count bytes.
    const before = new TextDecoder().decode(new TextEncoder().encode(lines[index]).subarray(0, Number(column) - 1));
    lines[index] = repair(lines[index], before.length);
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
