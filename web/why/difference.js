// Lays out the rows of a repair, and finds what has changed within them.

/** @import { Repair } from "./messages.js" */

/**
 * @typedef {object} Row
 * @property {" " | "-" | "+"} sign
 * @property {number} line in the code after the repair if the row is added, and otherwise in the code before
 * @property {[string, string, string]} parts of its text; the middle one is what has changed
 */

/**
 * @param {string[]} before
 * @param {string[]} after
 * @returns {[number, number]} how many items they share at their starts, and how many more at their ends
 */
function sharedEnds(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [start, end];
}

/** @param {string} line */
const tokensOf = (line) => line.match(/[\p{L}\p{N}_]+|[<>=!]=|\/\/|\s+|./gu) ?? [];

/**
 * @param {string} line
 * @param {string | undefined} other what it was, or becomes
 * @returns {Row["parts"]}
 */
function partsOf(line, other) {
  if (other === undefined) return [line, "", ""];
  const tokens = tokensOf(line);
  const [start, end] = sharedEnds(tokens, tokensOf(other));
  const last = tokens.length - end;
  return [tokens.slice(0, start).join(""), tokens.slice(start, last).join(""), tokens.slice(last).join("")];
}

/**
 * @param {string[]} rows
 * @param {number} at
 * @returns {string | undefined} what that row was, or becomes, if its lines are replaced one for one
 */
function counterpartOf(rows, at) {
  const signs = rows.map(([sign]) => sign).join("");
  for (const { index, 1: removed, 2: added } of signs.matchAll(/(-+)(\++)/g)) {
    const [offset, count] = [at - index, removed.length];
    if (count === added.length && offset >= 0 && offset < 2 * count)
      return rows[index + ((offset + count) % (2 * count))].slice(1);
  }
}

/**
 * @param {string} code
 * @param {Repair} repair
 * @returns {Row[]} with a line on either side, less the margin that they all have
 */
export function rowsOf(code, { line, rows: given }) {
  const lines = code.split("\n");
  /** @type {(number: number) => Row[]} */
  const unchanged = (number) =>
    lines[number - 1]?.trim() ? [{ sign: " ", line: number, parts: [lines[number - 1], "", ""] }] : [];
  let [before, after] = [line, line];
  const rows = given.map((row, i) => {
    const sign = /** @type {Row["sign"]} */ (row[0]);
    const shown = { sign, line: sign === "+" ? after : before, parts: partsOf(row.slice(1), counterpartOf(given, i)) };
    if (sign !== "+") before++;
    if (sign !== "-") after++;
    return shown;
  });
  const first = rows[0].sign === " " ? [] : unchanged(line - 1);
  return withoutMargin([...first, ...rows, ...(rows.at(-1)?.sign === " " ? [] : unchanged(before))]);
}

/** @param {Row[]} rows */
function withoutMargin(rows) {
  const written = rows.filter(({ parts }) => parts.join("").trim());
  const margin = Math.min(...written.map(({ parts }) => parts.join("").search(/\S/)));
  for (const { parts } of rows) {
    parts[1] = parts[1].slice(Math.max(margin - parts[0].length, 0));
    parts[0] = parts[0].slice(margin);
  }
  return rows;
}
