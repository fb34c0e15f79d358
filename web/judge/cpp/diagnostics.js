// Reads what the compiler says.
import { LIBRARY } from "./includes.js";

/**
 * @param {string} said
 * @returns {number | undefined} the user's line of the first error, which may itself be in a template of the library
 */
export function errorLine(said) {
  const start = said.search(/^.*error: /m);
  // An error in the user's library is of the line that has used it, or else of the one that includes it.
  const isInLibrary = said.startsWith(`${LIBRARY}/`, start);
  const errors = isInLibrary ? said.slice(start).split(/\n(?=.*error: )/)[0] : said.slice(start);
  const including = isInLibrary ? [...said.slice(0, start).matchAll(/from solution\.cpp:(\d+):/g)] : [];
  const line = (/^solution\.cpp:(\d+):/m.exec(errors) ?? including.at(-1))?.[1];
  return line ? Number(line) : undefined;
}

// GCC reads a template's syntax and looks its names up, whether or not it is used.
const NEVER_OVERLOOKED =
  /error: (expected|extraneous|use of undeclared|unknown type|no template named|redefinition|.*\[-Wreturn-mismatch)/;

/**
 * @param {string} errors
 * @returns {boolean} whether GCC may overlook them all, should they be in templates that nothing uses
 */
export const mayBeOverlooked = (errors) => !NEVER_OVERLOOKED.test(errors) && !/note: in instantiation/.test(errors);

/**
 * @param {string} assembly
 * @returns {number} the size of the global variables
 */
export function staticBytes(assembly) {
  return [...assembly.matchAll(/^\t\.size\t.*, (\d+)$/gm)].reduce((total, [, size]) => total + Number(size), 0);
}

/**
 * @param {string} errors the compiler's
 * @returns {string} without the lines of code that they quote
 */
export const withoutQuotes = (errors) => errors.replace(/^ *\d* \|.*\n?/gm, "");
