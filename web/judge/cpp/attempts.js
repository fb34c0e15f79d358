// The ways to compile a source. The first suits nearly all code; each later one answers an error of the one before.
import { ownNamesIn } from "./ownnames.js";
import { repaired, withStandardFormats } from "./repairs.js";
import { bare } from "./syntax.js";

/**
 * @typedef {object} Choices
 * @property {boolean} [isUnoptimised] as in Target
 * @property {boolean} [isCpp20] in place of C++23; this is slow, as its headers aren't precompiled
 * @property {boolean} [hidesTries] try blocks aren't counted: see exceptions.h
 * @property {string[]} [ownNames] of the code's functions, to keep apart from the precompiled header's
 * @property {string[]} [lateHeaders] what GCC's bits/stdc++.h has, and the precompiled one leaves out
 * @property {Record<string, string>} [headers] of the user's library, by the names that the compiler has for them
 * @property {boolean} [prefersLibrary] a name in quotes finds the user's header before a standard one
 * @property {import("@yowasp/clang").Tree} [files] beside the source
 * @property {string[]} [flags] besides the usual ones
 */
/** @typedef {import("../messages.js").Source & Choices} Attempt */

/** @param {Pick<Attempt, "code" | "headers">} attempt */
export const wholeText = ({ code, headers = {} }) => [code, ...Object.values(headers)].join("\n");

/**
 * @param {Record<string, string>} headers
 * @param {(text: string, name: string) => string} change
 */
const changed = (headers, change) =>
  Object.fromEntries(Object.entries(headers).map(([name, text]) => [name, change(text, name)]));

/**
 * The header comes first even where the code doesn't ask for it: it is faster than the code's own
 * includes, and stands in for those that GCC's library makes on the side.
 * @param {string} code
 * @param {boolean} isChecked
 * @param {Record<string, string>} [given] headers
 * @returns {Attempt}
 */
export function firstAttempt(code, isChecked, given = {}) {
  const headers = changed(given, withStandardFormats);
  const text = wholeText({ code, headers });
  // A coroutine's body is a try block too.
  const hidesTries = /\bco_(await|yield|return)\b/.test(bare(text));
  const ownNames = ownNamesIn(text);
  return { code: withStandardFormats(code), headers, usesHeader: true, isChecked, hidesTries, ownNames };
}

// Few programs use these, and one that has a variable `expected` would have to wait for C++20.
const LATE =
  /error: (?:no \w+ named|use of undeclared identifier) '(?:un)?(expected|flat_(?:multi)?(?:map|set)|mdspan)'/g;
const PRINT = /error: (?:no \w+ named|use of undeclared identifier|no matching function for call to) 'print(?:ln)?'/;

// Not always there, since a program for Windows may have its own.
const LINUX_TYPES =
  /error: (?:unknown type name|use of undeclared identifier) '(u_?int|u_?short|u_char|(u_|__u?)int\d\d?_t)'/;

const READ_POINTER = /error: invalid operands to binary expression \('[^']*istream.* and 'char \*'\)/;

/** @param {string} errors */
const missedHeaders = (errors) => [
  ...[...errors.matchAll(LATE)].map(([, name]) => name.replace("multi", "")),
  ...(PRINT.test(errors) ? ["print.h"] : []),
  ...(LINUX_TYPES.test(errors) ? ["linux_types.h"] : []),
  ...(READ_POINTER.test(errors) ? ["read_pointer.h"] : []),
];

const NEW_NAMES = "print(ln)?|unreachable|byteswap|to_underlying|from_range|bind_back|forward_like|invoke_r";
const RANGES = String.raw`to|iota|contains|fold_left|find_last|\w+s_with|zip|repeat|adjacent|pairwise`;
const CLASH = new RegExp(String.raw`error: \w+ to '(${NEW_NAMES}|${RANGES})' is ambiguous`);

/**
 * @param {string} errors
 * @param {string} code without comments and quotes
 * @returns {boolean} whether C++20, which many judges have, may take the code
 */
function mayBeOfCpp23(errors, code) {
  const hasCommaInIndex = /subscript|operator\[\]/.test(errors) && /\[[^[\]()]*,[^[\]()]*\]/.test(code);
  return hasCommaInIndex || CLASH.test(errors) || /basic_string(_view)?\(nullptr_t\) = delete/.test(errors);
}

/**
 * @param {Attempt} failed
 * @param {string} errors the compiler's
 * @returns {Attempt | undefined} nothing if the errors stand
 */
export function nextAttempt(failed, errors) {
  const code = repaired(failed.code, errors);
  const headers = changed(failed.headers ?? {}, (text, name) => repaired(text, errors, name));
  const text = wholeText({ code, headers });
  if (text !== wholeText(failed)) return { ...failed, code, headers };
  const words = bare(text);
  const lateHeaders = [...new Set([...(failed.lateHeaders ?? []), ...missedHeaders(errors)])];
  if (lateHeaders.length > (failed.lateHeaders?.length ?? 0)) return { ...failed, lateHeaders };
  const ownNames = failed.ownNames?.filter((name) => !new RegExp(String.raw`error: .*__own_${name}\b`).test(errors));
  if (ownNames?.length !== failed.ownNames?.length) return { ...failed, ownNames };
  if (failed.isUnoptimised) return undefined; // it has the solution's choices, and its errors are those of its edits
  const hasClash = /ambiguous|redefinition/.test(errors);
  if (hasClash && failed.usesHeader && !text.includes("bits/stdc++.h")) return { ...failed, usesHeader: false };
  // In C++23 the code's own headers bring more names: <iostream> declares `queue`.
  const mayBeOfNewNames = hasClash && !failed.usesHeader;
  if (!failed.isCpp20 && (mayBeOfNewNames || mayBeOfCpp23(errors, words))) return { ...failed, isCpp20: true };
  if (!failed.hidesTries && /\btry\b/.test(words)) return { ...failed, hidesTries: true };
  return undefined;
}
