// What an edit does to a text. Positions count UTF-16 units, as the browser's do.

// Above this length a text area gets slow.
export { LONG } from "../judge/names.js";

/** @typedef {{from: number, to: number}} Span */
/** @typedef {Span & {insert: string}} Change */

/**
 * @param {string} text
 * @param {Change} change
 */
export function changed(text, { from, to, insert }) {
  return text.slice(0, from) + insert + text.slice(to);
}

/** @param {string} text */
export function unixLines(text) {
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

/**
 * @param {string} before
 * @param {string} after
 * @returns {number} how much of the first the second lacks, between their common start and end
 */
export function removedLength(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

/**
 * Tells an edit that makes a new text from one that goes on with the old. One character is never a text.
 * @param {number} removed
 * @param {number} length before the edit
 */
export function replacesMost(removed, length) {
  return removed > 1 && 2 * removed > length;
}

/**
 * Python refuses a mix of tabs and spaces, so new lines are indented as the code already is.
 * @param {string} code
 */
export function indentUnitOf(code) {
  return /^(\t| {2}(?! )| {3}(?! )| {4})(?=[\t ]*[^\s*])/m.exec(code)?.[1] ?? "    ";
}

/** @typedef {{key: string, ctrlKey: boolean, metaKey: boolean, altKey: boolean}} Key */

/** @param {Key} key */
export function isCharacter({ key, ctrlKey, metaKey }) {
  return [...key].length === 1 && !ctrlKey && !metaKey;
}

/**
 * Whether a key moves, selects, deletes or undoes in a text. The others are the browser's.
 * @param {Key} key
 */
export function isCommand({ key, ctrlKey, metaKey, altKey }) {
  const isShortcut = (ctrlKey || metaKey) && /^[ayz]$/i.test(key);
  return !altKey && (isShortcut || /^(Arrow|Page|Home|End|Backspace|Delete|Enter)/.test(key));
}
