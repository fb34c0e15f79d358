// C++'s syntax, through the editor's grammar. That doesn't expand macros, so a tree may have errors in it:
// look for small nodes, and don't rely on what is around them.
import { parser } from "@lezer/cpp";

/** @typedef {ReturnType<typeof parser.parse>["topNode"]} Node */

/**
 * @param {string} code
 * @param {string[]} kinds of node, as the grammar names them
 * @returns {Node[]} in the order of their starts
 */
export function nodesIn(code, ...kinds) {
  /** @type {Node[]} */
  const nodes = [];
  // The grammar knows only Latin letters in names.
  parser.parse(code.replace(/[^\0-\x7f]/g, "x")).iterate({
    enter({ name, node }) {
      if (kinds.includes(name)) nodes.push(node);
    },
  });
  return nodes;
}

/**
 * The grammar is no use here, as it doesn't look into a #define.
 * @param {string} code
 * @returns {string} with spaces in place of comments and of what is between quotes
 */
export function bare(code) {
  const token = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])*'/g;
  return code.replace(token, blank);
}

/** @param {string} text */
export const blank = (text) => text.replace(/[^\n]/g, " ");
