// Gives a program the files that it names of the user's library, and no others: it may be a stranger's.
import { decode } from "../bytes.js";
import { withHeaders } from "./cpp/includes.js";
import { Language } from "./names.js";
import { modulesFor } from "./python/imports.js";

/** @import { Target } from "./messages.js" */
/** @import { LanguageName } from "./names.js" */

/**
 * @typedef {object} Offer the library in a program's language
 * @property {Uint8Array[]} [items] as sheet.LibraryItem packs them
 * @property {(code: string) => string} [widen] source.WithWideLong
 */

/**
 * @param {Uint8Array[]} items
 * @returns {Map<string, string>} texts by path
 */
function unpack(items) {
  const files = items.flatMap((item) => [...decode(item).matchAll(/([^\0]*)\0([^\0]*)\0/g)]);
  return new Map(files.map(([, path, text]) => [path, text]));
}

/**
 * @param {{language: LanguageName} & Pick<Target, "code" | "wide" | "isLocal">} program
 * @param {Offer} offer
 * @returns {Partial<Target>} what changes of it
 */
export function linked(program, { items = [], widen = String }) {
  if (items.length === 0) return {};
  const files = unpack(items);
  if (program.language === Language.cpp) return withHeaders(program, files, widen);
  const modules = modulesFor(program.code, files);
  return Object.keys(modules).length > 0 ? { library: { modules } } : {};
}
