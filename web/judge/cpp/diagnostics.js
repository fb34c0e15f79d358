// Reads what the compiler says.
import { WarningKind } from "../names.js";

/** @type {Record<string, import("../names.js").WarningKindName>} */
const WARNINGS = {
  uninitialized: WarningKind.uninitialised,
  "return-type": WarningKind.missingReturn,
  "infinite-recursion": WarningKind.endlessRecursion,
  unsequenced: WarningKind.unsequenced,
  "empty-body": WarningKind.emptyBody,
};

export const warningFlags = Object.keys(WARNINGS).map((name) => `-W${name}`);

/**
 * @param {string} said
 * @returns {import("../messages.js").Warning[]} one of each kind for a line
 */
export function warningsIn(said) {
  const warnings = new Map();
  for (const [, line, message, flag] of said.matchAll(/^solution\.cpp:(\d+):\d+: warning: (.*) \[-W([\w-]+)\]$/gm)) {
    if (WARNINGS[flag])
      warnings.set(line + flag, { kind: WARNINGS[flag], line: Number(line), name: /'(.+?)'/.exec(message)?.[1] });
  }
  return [...warnings.values()];
}

/**
 * @param {string} said
 * @returns {number | undefined} the user's line of the first error, which may itself be in a template of the library
 */
export function errorLine(said) {
  const line = /^solution\.cpp:(\d+):/m.exec(said.slice(said.search(/^.*error: /m)))?.[1];
  return line ? Number(line) : undefined;
}

/**
 * @param {string} assembly
 * @returns {number} the size of the global variables
 */
export function staticBytes(assembly) {
  return [...assembly.matchAll(/^\t\.size\t.*, (\d+)$/gm)].reduce((total, [, size]) => total + Number(size), 0);
}
