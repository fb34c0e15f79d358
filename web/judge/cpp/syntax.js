// The little of C++'s syntax that the page needs.

/**
 * @param {string} code
 * @returns {string} with spaces in place of comments and of what is between quotes
 */
export function bare(code) {
  const token = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])*'/g;
  return code.replace(token, (text) => text.replace(/[^\n]/g, " "));
}

/** @typedef {{name: string, start: number, end: number, depth: number}} Subscript `a[i][j]` has a depth of 2 */

/**
 * @param {string} line
 * @returns {Subscript[]} those within others too
 */
export function subscriptsIn(line) {
  const text = bare(line);
  return [...text.matchAll(/[\p{L}_][\p{L}\w]*(?:(?:\.|->)[\p{L}\w]+)*(?=\s*\[)/gu)].map(
    ({ 0: name, index: start }) => {
      let [end, depth, open] = [start + name.length, 0, 0];
      for (let at = end; at < text.length && (open > 0 || /[\s[]/.test(text[at])); at++) {
        if (text[at] === "[") open++;
        if (text[at] === "]" && --open === 0) [end, depth] = [at + 1, depth + 1];
      }
      return { name, start, end, depth };
    },
  );
}

/**
 * @param {string} line
 * @param {number} column as the compiler counts: bytes, from 1
 * @returns {number} the position in the line
 */
export function positionOf(line, column) {
  return new TextDecoder().decode(new TextEncoder().encode(line).subarray(0, column - 1)).length;
}
