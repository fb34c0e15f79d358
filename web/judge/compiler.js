// The worker that compiles C++ to WebAssembly.
import { decode, encode } from "../bytes.js";
import { wholeText } from "./cpp/attempts.js";
import { codeStart } from "./cpp/binary.js";
import * as clang from "./cpp/clang.js";
import { errorLine, staticBytes, withoutQuotes } from "./cpp/diagnostics.js";
import { withSpareRoom } from "./cpp/heap.js";
import { limitBehind, missingHeader } from "./cpp/limits.js";
import { firstOwnPlace } from "./cpp/places.js";
import { rewrites } from "./cpp/repairs.js";
import { areInUnusedTemplates } from "./cpp/templates.js";
import { translateTruest } from "./cpp/translating.js";
import { isOutOfMemory } from "./memory.js";
import { Language, Limit, Verdict } from "./names.js";
import { isStackOverflow, isWebKit, serve } from "./shared.js";

/** @import * as messages from "./messages.js" */

const MOST_ERRORS = 30_000;

// An object file holds its global arrays in full, and the linker needs a few copies of it.
const MOST_STATIC_BYTES = 512 << 20;

/**
 * @param {string} errors
 * @param {string} code
 * @returns {messages.Prepared}
 */
function refusal(errors, code) {
  const limit = limitBehind(errors, code);
  const shown = errors.length > MOST_ERRORS ? `${errors.slice(0, MOST_ERRORS)}\n[…]` : errors;
  return {
    verdict: limit ? Verdict.runtimeLimit : Verdict.compileError,
    limit,
    missing: limit ? undefined : missingHeader(errors),
    line: errorLine(errors),
    errors: encode(shown),
  };
}

/**
 * @param {messages.CompileRequest} request
 * @returns {Promise<messages.CompileReply>}
 */
async function compile(request) {
  const { code, memoryLimit, isOnWindows, isChecked } = request;
  const translated = await translateTruest(request);
  const { source, built: assembly, errors, given, wordSize, isLongNarrow, hasLongInLibrary } = translated;
  const notes = { rewrites: rewrites(given, source.code), warnings: errors, hasLongInLibrary };
  if (!assembly) {
    const found = Object.keys(request.library?.aliases ?? {}).join(" ");
    if (request.isUnoptimised) return { verdict: Verdict.compileError, errors: encode(withoutQuotes(errors)) };
    const refused = { ...refusal(errors, wholeText({ ...source, code })), rewrites: notes.rewrites, found };
    const isExcused = !refused.limit && !refused.missing && (await areInUnusedTemplates(source, errors));
    return isExcused ? { ...refused, verdict: Verdict.runtimeLimit, limit: Limit.unusedTemplate } : refused;
  }
  const size = staticBytes(decode(assembly));
  const choices = { usesHeader: source.usesHeader, isCpp20: source.isCpp20, hidesTries: source.hidesTries };
  const build = { language: Language.cpp, code: source.code, memoryLimit, wordSize, isLongNarrow, choices };
  const mostBytes = isOnWindows || isChecked ? memoryLimit : Math.max(memoryLimit, MOST_STATIC_BYTES);
  if (size > mostBytes) return { ...notes, build: { ...build, staticBytes: size } };
  const program = await clang.toProgram(source, assembly);
  if (!program.built) return refusal(program.errors, code);
  const binary = isWebKit ? withSpareRoom(program.built, isChecked) : program.built;
  return { ...notes, build: { ...build, binary } };
}

/**
 * @param {messages.LocateRequest} request
 * @returns {Promise<messages.LocateReply>}
 */
async function locate({ binary, offsets }) {
  // Beyond a place that isn't known, the line of a caller could be blamed for its callee's fault.
  const [start, known] = [codeStart(binary), offsets.slice(0, [...offsets, 0].indexOf(0))];
  if (known.length === 0) return {};
  const addresses = known.map((offset) => offset - start);
  return firstOwnPlace(await clang.symbolize(binary, addresses));
}

/**
 * @param {messages.StartRequest | messages.CompileRequest | messages.LocateRequest} request
 * @returns {Promise<messages.CompileReply | messages.LocateReply>}
 */
async function handle(request) {
  await clang.start(request.files);
  if (request.op === "start") return {};
  try {
    return await (request.op === "locate" ? locate(request) : compile(request));
  } catch (error) {
    if (isOutOfMemory(error)) throw error;
    // The compiler itself gave out.
    const limit = isStackOverflow(error) ? Limit.recursion : Limit.library;
    return { verdict: Verdict.runtimeLimit, limit, errors: encode(String(error)), isSpent: true };
  }
}

serve(handle);
