// Says which file of the user's library an #include means, however their own computer lays those out.

/** @typedef {{path: string, text: string, names: string[]}} File */

/** Libraries that judges have. Each has its folder's name as its namespace. */
export const JUDGES_LIBRARY = /(?<=^|[\\/])(atcoder|boost)(?=[\\/])/i;

/**
 * @param {string} path
 * @returns {string[]} its names, without the dots, as Windows compares them
 */
function namesOf(path) {
  /** @type {string[]} */
  const names = [];
  for (const name of path.toLowerCase().split(/[\\/]+/)) {
    if (name === "..") names.pop();
    else if (name && name !== ".") names.push(name);
  }
  return names;
}

/** @type {(names: string[], end: string[]) => boolean} */
const endsWith = (names, end) => end.length > 0 && end.every((name, i) => name === names.at(i - end.length));

export class Finder {
  /** @type {Map<string, boolean>} by a folder at the top */
  #namesItself = new Map();

  /** @param {Map<string, string>} files texts by path */
  constructor(files) {
    this.files = [...files].map(([path, text]) => ({ path, text, names: namesOf(path) }));
  }

  /**
   * @param {string} name
   * @param {string} includer its path
   */
  beside(name, includer) {
    const wanted = namesOf(`${includer}/../${name}`);
    return this.#best(name, ({ names }) => Number(names.length === wanted.length && endsWith(names, wanted)));
  }

  /**
   * One path must end with the other, and the one that shares the most wins.
   * @param {string} name
   */
  anywhere(name) {
    const [wanted, library] = [namesOf(name), JUDGES_LIBRARY.exec(name)?.[0].toLowerCase() ?? ""];
    return this.#best(name, ({ names, text }) => {
      if (endsWith(names, wanted) && names.length > wanted.length && wanted.length > 1) return wanted.length;
      // The user's own dsu.hpp and atcoder/dsu.hpp must not stand in for each other.
      if (!names.includes(library) && !text.includes(library)) return 0;
      if (endsWith(wanted, names)) return names.length + 0.5;
      if (this.#isNamedInFull(names[0]) || JUDGES_LIBRARY.test(names.join("/"))) return 0;
      if (endsWith(names, wanted)) return 1;
      return endsWith(wanted, names.slice(1)) ? names.length - 1 : 0; // a zip may have renamed the top folder
    });
  }

  /**
   * To guess among equals could run other code than the user's, unless they are copies.
   * @param {string} name
   * @param {(file: File) => number} fitOf 0 for one that doesn't fit
   */
  #best(name, fitOf) {
    const [last, spelt] = [namesOf(name).at(-1), name.split(/[\\/]/).at(-1)];
    const [best, ...others] = this.files
      .filter((file) => file.names.at(-1) === last && fitOf(file) > 0)
      .map((file) => ({ ...file, fit: fitOf(file) + (`/${file.path}`.endsWith(`/${spelt}`) ? 0.25 : 0) }))
      .sort((a, b) => b.fit - a.fit);
    return others.some(({ fit, text }) => fit === best.fit && text !== best.text) ? undefined : best?.path;
  }

  /**
   * @param {string} top
   * @returns {boolean} whether that folder's own files include one another by its name
   */
  #isNamedInFull(top) {
    const own = new RegExp(String.raw`include\s*["<]${top.replace(/\W/g, ".")}/`, "i");
    const is = this.#namesItself.get(top) ?? this.files.some(({ names, text }) => names[0] === top && own.test(text));
    this.#namesItself.set(top, is);
    return is;
  }
}
