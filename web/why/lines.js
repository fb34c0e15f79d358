// Selects and marks lines of the solution, in the editor or in a text area, which has no marks.

/** @import { BoxElement } from "../box/element.js" */

export const codeBox = () => /** @type {BoxElement} */ (document.getElementById("code"));

/** @param {number} number of a line, which gets selected without its margin */
export function selectLine(number) {
  const box = codeBox();
  const lines = box.value.split("\n");
  const [start, line = ""] = [lines.slice(0, number - 1).join("\n").length + (number > 1 ? 1 : 0), lines[number - 1]];
  box.setSelectionRange(start + line.length - line.trimStart().length, start + line.length);
}

/** @param {number} number */
export function goToLine(number) {
  codeBox().focus();
  selectLine(number);
}

/**
 * The editor follows the attributes of the text area that it stands in for.
 * @param {"suspects" | "running"} kind
 * @param {number[]} lines
 */
export function markLines(kind, lines) {
  const { dataset } = codeBox().box.area;
  if ((dataset[kind] ?? "") !== lines.join(" ")) dataset[kind] = lines.join(" ");
}
