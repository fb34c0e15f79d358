// Compiles with the headers that includes.js has found, and with the user's defines.
import { LIBRARY } from "./includes.js";
import { bare } from "./syntax.js";
import { versionsOf } from "./widening.js";

/** @import { Tree } from "@yowasp/clang" */
/** @import { Header, Target } from "../messages.js" */
/** @import { Attempt } from "./attempts.js" */

const ALIASES = "/aliases";

// -H lists the headers that are really included. As system headers, they get no warnings that count as errors.
// Clang holds `a[0] + n * m` to the bounds of a row, and faults.js forgives that only in the user's own file.
const FLAGS = ["-H", `--system-header-prefix=${LIBRARY}/`, "-idirafter", LIBRARY, "-idirafter", ALIASES];
const UNCHECKED = { "unchecked.txt": `[array-bounds]\nsrc:${LIBRARY}/*\n` };

/**
 * @param {[path: string, text: string][]} files
 * @returns {Tree}
 */
function treeOf(files) {
  /** @type {Tree} */
  const tree = Object.create(null);
  for (const [path, text] of files) {
    const names = path.split("/").slice(1);
    let folder = tree;
    for (const name of names.slice(0, -1)) {
      if (typeof folder[name] !== "object") folder[name] = Object.create(null);
      folder = /** @type {Tree} */ (folder[name]);
    }
    folder[names[names.length - 1]] ??= text;
  }
  return tree;
}

/**
 * @param {Attempt} attempt
 * @param {Target} target
 * @returns {Attempt} with its files and flags
 */
export function equipped(attempt, { library, defines = "" }) {
  const flags = defines.split(" ").filter(Boolean);
  // The precompiled header has defined assert already.
  if (/-DNDEBUG\b/.test(defines)) flags.push("-include", "assert.h");
  if (!library?.aliases) return { ...attempt, flags };
  /** @type {[string, string][]} */
  const aliases = Object.entries(library.aliases)
    .filter(([name, path]) => name !== path)
    .map(([name, path]) => [`${ALIASES}/${name}`, `#include "${LIBRARY}/${path}"\n`]);
  const files = { ...treeOf([...Object.entries(attempt.headers ?? {}), ...aliases]), ...UNCHECKED };
  if (attempt.prefersLibrary) flags.push("-iquote", ALIASES, "-iquote", LIBRARY);
  return { ...attempt, files, flags: [...flags, ...FLAGS, "-Xclang", "-fsanitize-ignorelist=unchecked.txt"] };
}

/**
 * @param {string} said by the compiler
 * @param {Header[]} headers
 * @returns {{errors: string, included: Header[]}} without the list of -H, and without the aliases
 */
export function readIncluded(said, headers) {
  if (headers.length === 0) return { errors: said, included: [] };
  const listed = /^\.+ (.*)\n/gm;
  const names = new Set([...said.matchAll(listed)].map(([, name]) => name));
  const errors = said.replace(listed, "").replace(new RegExp(`^In file included from ${ALIASES}/.*\n`, "gm"), "");
  return { errors, included: headers.filter(({ path }) => names.has(`${LIBRARY}/${path}`)) };
}

/**
 * @param {Target} target
 * @param {Header[]} included
 * @returns {boolean} whether a name in quotes, such as "math.h", may have got a standard header, and not the user's
 */
export function mayBeShadowed({ code, library }, included) {
  const names = Object.entries(library?.aliases ?? {}).filter(([, path]) => !included.some((is) => is.path === path));
  const unconditional = code.replace(/^[ \t]*#\s*if[\s\S]*?^[ \t]*#\s*endif/gm, "");
  return names.some(([name]) => unconditional.includes(`"${name}"`));
}

const NOT_A_TYPE = "template|inline|static|else|do|case|default|return|try|co_\\w+";
const DEFINITION = new RegExp(
  String.raw`^(?!(?:${NOT_A_TYPE})\b)(?=\w[\w:<>, ]* [*&]?(?!main\b|new\b|delete\b)[\w:]+\([^;{}#\\]*\)\s*\{)`,
  "gm",
);

/**
 * A program calls few of a library's functions, and only inline ones are left uncompiled if nothing calls them.
 * @param {string} text
 */
export function withInlineFunctions(text) {
  if (/\b(u8|[uUL])?R"/.test(text)) return text; // bare() doesn't know raw strings
  const starts = [...bare(text).matchAll(DEFINITION)].map(({ index }) => index);
  return [0, ...starts].map((start, i) => text.slice(start, starts[i])).join("inline ");
}

/**
 * A header gets the judge's long and size_t as the user's own file does.
 * @param {Header} header
 * @param {Target} target
 * @returns {ReturnType<typeof versionsOf>} a doubt is on the line that includes it
 */
export function versionsOfHeader({ text, wide, line }, { code, isOnWindows }) {
  if (wide === undefined) return [{ code: text }];
  // Typedefs and macros count only if they are used, and the program may be what uses them.
  const names = new Set(bare(code).match(/\b(?!(long|size_t|npos|string)\b)[a-z_]\w*/gi));
  const uses = `\n\0${[...names].join(";")}`;
  return versionsOf(text + uses, wide + uses, isOnWindows)
    .map(({ code, wordSize }) => ({ code: code.split("\n\0")[0], wordSize: wordSize && { ...wordSize, line } }))
    .filter(({ code }, i, all) => code !== all[i - 1]?.code);
}
