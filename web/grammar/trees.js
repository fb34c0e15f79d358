// Syntax trees for Go: see internal/grammar. The command line interprets this script too.
import { parser as cpp } from "@lezer/cpp";
import { parser as python } from "@lezer/python";

/**
 * @param {string} language
 * @param {string} code
 * @returns {string} a line for each node, parents first: its depth, its start, its end and its kind
 */
export function treeOf(language, code) {
  /** @type {string[]} */
  const lines = [];
  let depth = 0;
  (language === "python" ? python : cpp).parse(code).iterate({
    enter: ({ from, to, name }) => void lines.push(`${depth++} ${from} ${to} ${name}`),
    leave: () => void depth--,
  });
  return lines.join("\n");
}
