// Clang checks more of a template that nothing uses than GCC does, and a pasted library often has a mistake in one.
import { wholeText } from "./attempts.js";
import { toAssembly } from "./clang.js";
import { mayBeOverlooked } from "./diagnostics.js";

/**
 * Compiles again, reading a template's body only if it is used. That program is never run: a name in a template
 * could then mean a function that is declared after it.
 * @param {import("./attempts.js").Attempt} source
 * @param {string} errors the compiler's
 * @returns {Promise<boolean>}
 */
export async function areInUnusedTemplates(source, errors) {
  if (!/\btemplate\b/.test(wholeText(source)) || !mayBeOverlooked(errors)) return false;
  const flags = [...(source.flags ?? []), "-fdelayed-template-parsing", "-fsyntax-only"];
  return (await toAssembly({ ...source, flags })).built !== undefined;
}
