// Reads what the compiler says.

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
