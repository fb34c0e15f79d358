// Finds the headers of the user's library that a program includes, however their own computer lays those out.

/** @import { Header, Target } from "../messages.js" */

/** Where the compiler has them. */
export const LIBRARY = "/library";

const INCLUDE = /(#[ \t]*include[ \t]*|__has_include[ \t]*\([ \t]*)(["<])([^">\n]+)[">]/g;

// The compiler can't follow these paths, and would find a header of headers.js for these names.
const UNFIT = /(^|\/)\.{0,2}\/|[\\:]|^(all|containers|exceptions|print|printing|reporting|widening|zeroing)\.h$/;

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

class Finder {
  /** @param {Map<string, string>} files */
  constructor(files) {
    this.files = [...files].map(([path, text]) => ({ path, text, names: namesOf(path) }));
  }

  /**
   * @param {string} name
   * @param {string} includer its path
   */
  beside(name, includer) {
    const wanted = namesOf(`${includer}/../${name}`).join();
    return this.files.find(({ names }) => names.join() === wanted)?.path;
  }

  /**
   * One path must end with the other, and the one that shares the most wins. To guess among equals could run
   * other code than the user's.
   * @param {string} name
   */
  anywhere(name) {
    const wanted = namesOf(name);
    const fits = this.files
      .filter(({ names }) => names.at(-1) === wanted.at(-1))
      .map(({ path, names }) => ({ path, fit: this.#fit(names, wanted) }))
      .sort((a, b) => b.fit - a.fit);
    return fits[0]?.fit > (fits[1]?.fit ?? 0) ? fits[0].path : undefined;
  }

  /**
   * @param {string[]} names
   * @param {string[]} wanted
   */
  #fit(names, wanted) {
    if (endsWith(wanted, names)) return names.length + 0.5;
    // The user's own "dsu.hpp" is not atcoder/dsu.hpp.
    const own = new RegExp(String.raw`include\s*["<]${names[0].replace(/\W/g, ".")}/`, "i");
    if (this.files.some((file) => file.names[0] === names[0] && own.test(file.text))) return 0;
    if (endsWith(names, wanted)) return wanted.length;
    return endsWith(wanted, names.slice(1)) ? names.length - 1 : 0; // a zip may have renamed the top folder
  }
}

// Dead here, and its long has 32 bits anyway.
const FOR_MSVC = /(?<=^#\s*ifdef _MSC_VER\n)(?:(?!#\s*(?:if|el|endif)).*\n)*(?=#\s*(?:el|endif))/gm;

/** @type {Map<string, {text: string, wide: string}>} by path, since testlib.h takes a while */
const widened = new Map();

/**
 * A header that is written for Windows too, and has overloads for both long and long long, works with either size.
 * @param {string} text
 * @param {string} wide
 */
function isPortable(text, wide) {
  if (!/_WIN32|_MSC_VER/.test(text)) return false;
  const lines = text.split("\n");
  const isHead = /^\s*(\w+ )+\w+\(.*\blong long\b.*\)\s*\{/;
  return wide.split("\n").some((line, i) => line !== lines[i] && isHead.test(line) && lines.includes(line));
}

/**
 * @param {Pick<Target, "code" | "wide">} program
 * @param {Map<string, string>} files the library's, by path
 * @param {(code: string) => string} widen
 * @returns {Partial<Target>}
 */
export function withHeaders({ code, wide = code }, files, widen) {
  const finder = new Finder(files);
  /** @type {Map<string, number>} by path, the program's line that leads to it */
  const needed = new Map();
  /** @type {Record<string, string>} */
  const aliases = {};

  /** @type {(text: string, includer?: string) => string} */
  const link = (text, includer) =>
    text.replace(INCLUDE, (whole, start, quote, name, at) => {
      const near = includer && quote === '"' ? finder.beside(name, includer) : undefined;
      const path = near ?? finder.anywhere(name);
      if (!path) return whole;
      if (!needed.has(path)) needed.set(path, needed.get(includer ?? "") ?? text.slice(0, at).split("\n").length);
      if (near || UNFIT.test(name)) return `${start}"${LIBRARY}/${path}"`;
      aliases[name] = path; // the compiler looks there last, so a standard header is never shadowed
      return whole;
    });

  const linked = { code: link(code), wide: link(wide) };
  /** @type {Header[]} */
  const headers = [];
  for (const [path, line] of needed) {
    const text = link(files.get(path) ?? "", path).replace(FOR_MSVC, (dead) => dead.replace(/.+/g, ""));
    const known = widened.get(path);
    const { wide } = known?.text === text ? known : { wide: widen(text) };
    widened.set(path, { text, wide });
    headers.push({ path, line, text, wide: isPortable(text, wide) ? undefined : wide });
  }
  return headers.length > 0 ? { ...linked, library: { headers, aliases } } : {};
}
