// Compiles C++ to assembly, in the way that is truest to the judge of those that the compiler takes.
import { firstAttempt, nextAttempt } from "./attempts.js";
import { toAssembly } from "./clang.js";
import { LIBRARY } from "./includes.js";
import { equipped, mayBeShadowed, readIncluded, versionsOfHeader, withInlineFunctions } from "./library.js";
import { missingHeader } from "./limits.js";
import { misformattedLine, versionsOf } from "./widening.js";

/** @import { CompileRequest } from "../messages.js" */

// What a header's wider types may cause in the program's own lines.
const TYPES_CLASH = /error: .*(redefinition|redeclared|overloaded|ambiguous)|deduced conflicting types/;

/**
 * @param {import("./attempts.js").Attempt} first
 * @param {CompileRequest} request
 */
async function translate(first, request) {
  let source = equipped({ ...first, ...request.choices, isUnoptimised: request.isUnoptimised }, request);
  for (;;) {
    const { built, errors: said } = await toAssembly(source);
    const { errors, included } = readIncluded(said, request.library?.headers ?? []);
    if (built || missingHeader(errors)) return { source, built, errors, included };
    const isShadowed = !source.prefersLibrary && mayBeShadowed(request, included);
    const next = isShadowed ? { ...source, prefersLibrary: true } : nextAttempt(source, errors);
    if (!next) return { source, built, errors, included };
    source = equipped(next, request);
  }
}

/**
 * Takes the first version of the code, and of its library's headers, that compiles, and whose scanf still fits its
 * arguments.
 * @param {CompileRequest} request
 */
export async function translateTruest(request) {
  const { code, wide = code, isOnWindows, isChecked, library } = request;
  const versions = versionsOf(code, wide, isOnWindows);
  const headers = (library?.headers ?? []).map((header) => ({ header, left: versionsOfHeader(header, request) }));
  let prepare = withInlineFunctions;
  for (;;) {
    const texts = headers.map(({ header, left }) => [`${LIBRARY}/${header.path}`, prepare(left[0].code)]);
    const step = await translate(firstAttempt(versions[0].code, isChecked, Object.fromEntries(texts)), request);
    // If an error is on such a line, that word may be its cause.
    if (prepare !== String && !step.built && /error: .*\n *\d+ \| inline /.test(step.errors)) {
      prepare = String;
      continue;
    }
    const line = misformattedLine(step.errors);
    const isNamed = (/** @type {string} */ path) => !step.built && step.errors.includes(`${LIBRARY}/${path}:`);
    const mayBeAny = !step.built && versions.length === 1 && TYPES_CLASH.test(step.errors);
    const suspects = headers.filter(({ header, left }) => left.length > 1 && (mayBeAny || isNamed(header.path)));
    const retried = suspects.length > 0 ? suspects.map(({ left }) => left) : [versions];
    if (retried[0].length > 1 && (line || !step.built) && !missingHeader(step.errors)) {
      for (const left of retried) left.shift();
      continue;
    }
    const used = headers.filter(({ header }) => step.included.includes(header));
    const hasLongInLibrary = used.some(({ header: { text, wide = text } }) => wide !== text);
    const isLongNarrow = isOnWindows && (wide !== code || hasLongInLibrary);
    const doubts = [versions, ...used.map(({ left }) => left)].flatMap(([{ wordSize }]) => wordSize ?? []);
    if (line && !isLongNarrow) doubts.unshift({ line, needsLargeInput: false });
    const wordSize = doubts.find(({ needsLargeInput }) => !needsLargeInput) ?? doubts.at(0);
    return { ...step, given: versions[0].code, wordSize, isLongNarrow, hasLongInLibrary };
  }
}
