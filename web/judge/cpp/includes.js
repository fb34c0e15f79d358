// Gathers the headers of the user's library that a program includes.
import { Finder, JUDGES_LIBRARY } from "./finder.js";

/** @import { Header, Target } from "../messages.js" */

/** Where the compiler has them. */
export const LIBRARY = "/library";

const INCLUDE = /(#[ \t]*(?:include|define[ \t]+(\w+))[ \t]*|__has_include[ \t]*\([ \t]*)(["<])([^">\n]+)[">]/g;
const THROUGH_MACRO = /#[ \t]*include[ \t]+(\w+)/g;

// The compiler can't follow the first, and would find a header of headers.js for the second.
const ODD_PATH = /(^|\/)\.{0,2}\/|[\\:]/;
const OUR_NAME =
  /^(all|containers|exceptions|linux_types|optimised|print|printing|read_pointer|reporting|widening|zeroing)\.h$/;

// It is written for every size of long, and names its headers through macros. So it goes whole, and as it is.
const BOOST = /(?<=^|\/)boost\/.*/;

// Dead here, and its long has 32 bits anyway.
const FOR_MSVC = /(?<=^#\s*ifdef _MSC_VER\n)(?:(?![ \t]*#\s*(?:if|el|endif)).*\n)*(?=[ \t]*#\s*(?:el|endif))/gm;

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
 * @param {Pick<Target, "code" | "wide" | "isLocal">} program
 * @param {Map<string, string>} files the library's, by path
 * @param {(code: string) => string} widen
 * @returns {Partial<Target>}
 */
export function withHeaders({ code, wide = code, isLocal }, files, widen) {
  const finder = new Finder(files);
  const macrosIn = (/** @type {string} */ text) => [...text.matchAll(THROUGH_MACRO)].map(([, macro]) => macro);
  const macros = new Set([code, ...files.values()].flatMap(macrosIn));
  /** @type {Map<string, number>} by path, the program's line that leads to it */
  const needed = new Map();
  /** @type {Record<string, string>} */
  const aliases = {};

  /** @type {(text: string, includer?: string) => string} */
  const link = (text, includer) =>
    text.replace(INCLUDE, (whole, start, macro, quote, name, at) => {
      if (macro && !macros.has(macro)) return whole;
      const near = includer && quote === '"' ? finder.beside(name, includer) : undefined;
      const path = near ?? finder.anywhere(name);
      // For MSVC and macOS, people keep a bits/stdc++.h of their own.
      if (!path || /^bits\Wstdc\+\+/.test(name)) return whole;
      if (!needed.has(path)) needed.set(path, needed.get(includer ?? "") ?? text.slice(0, at).split("\n").length);
      // Templates turn their debugging on with `#if __has_include("debug.h")`, which doesn't hold at a judge.
      const isAbsent = !isLocal && !includer && !JUDGES_LIBRARY.test(name) && !name.includes("testlib");
      if (isAbsent && start.startsWith("__has_include")) return `${start}"/absent/${path}"`;
      if (near || ODD_PATH.test(name) || OUR_NAME.test(name)) return `${start}"${LIBRARY}/${path}"`;
      aliases[name] = path; // the compiler looks there last, so a standard header is never shadowed
      return whole;
    });

  const linked = { code: link(code), wide: link(wide) };
  /** @type {Header[]} */
  const headers = [];
  let boostLine = 0;
  for (const [path, line] of needed) {
    if (BOOST.test(path)) {
      boostLine ||= line;
      continue;
    }
    const text = link(files.get(path) ?? "", path).replace(FOR_MSVC, (dead) => dead.replace(/.+/g, ""));
    const known = widened.get(path);
    const { wide } = known?.text === text ? known : { wide: widen(text) };
    widened.set(path, { text, wide });
    headers.push({ path, line, text, wide: isPortable(text, wide) ? undefined : wide });
  }
  for (const [path, text] of boostLine ? files : []) {
    const [name] = BOOST.exec(path) ?? [];
    if (!name) continue;
    aliases[name] ??= path;
    headers.push({ path, line: boostLine, text });
  }
  return headers.length > 0 ? { ...linked, library: { headers, aliases } } : {};
}
