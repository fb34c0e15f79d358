// Rewrites what GCC takes and Clang refuses. Only a line that Clang has named is touched, and none moves.

/** @param {string} line */
function addReturnType(line) {
  return line.replace(/^(\s*)main\b/, "$1signed main");
}

/**
 * Turns `int a[n] = {0}` into `int a[n], *a_zeroed = (memset(…), nullptr)`.
 * @param {string} line
 */
function zeroByHand(line) {
  const hasConstructor = /<|string/.test(line);
  return line.replace(/(\w+)((?:\[[^\]]+\])+)\s*=?\s*\{\s*(?:0|false)?\s*\}/g, (_, name, sizes) =>
    hasConstructor
      ? name + sizes
      : `${name}${sizes}, *${name}_zeroed = (__builtin_memset(${name}, 0, sizeof ${name}), nullptr)`,
  );
}

/**
 * This library's sort compares through const references, and GCC's doesn't.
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
  const lines = code.split("\n");
  for (const [, number, message] of errors.matchAll(/^solution\.cpp:(\d+):\d+: (?:error|note): (.*)/gm)) {
    for (const [part, repair] of Object.entries(REPAIRS)) {
      const index = Number(number) - 1;
      if (message.includes(part) && lines[index]) lines[index] = repair(lines[index]);
    }
  }
  return lines.join("\n");
}
