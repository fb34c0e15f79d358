// Turns source code into a program that can run. The compiler only reads code; whatever runs it is in a sandbox.
import compilerUrl from "./compiler.js?url";
import { blamed } from "./cpp/places.js";
import { download, keepHeader, keptHeader } from "./downloads.js";
import executorScript from "./executor.js?pieces";
import interpreterScript from "./interpreter.js?pieces";
import { Language, Step, Verdict } from "./names.js";
import { vetted } from "./replies.js";
import { Sandbox } from "./sandbox.js";
import { Thread } from "./thread.js";

/** @import * as messages from "./messages.js" */
/** @import { LanguageName, StepName } from "./names.js" */
/** @import { Terms } from "./thread.js" */
/** @typedef {(step: StepName, done: number, total: number) => void} Progress */
/** @typedef {(test: messages.Test, terms: Terms) => Promise<messages.RunReply>} Run */

/**
 * @typedef {object} Program
 * @property {messages.Prepared} prepared
 * @property {Run} [run] absent if it can't
 * @property {Run} [runChecked]
 * @property {(signal: AbortSignal) => Promise<Run | undefined>} [buildChecked] present until that has been tried
 */

/** @type {Record<string, messages.Files>} */
const downloaded = {};
/** @type {Blob | undefined} */
let header;
let binaries = 0;

// A first compile takes a slow phone more than a minute.
const COMPILING_SECONDS = 180;

const compiler = new Thread(() => new Worker(compilerUrl, { type: "module" }), COMPILING_SECONDS);
const executor = new Thread(() => new Sandbox(executorScript, { "wasi.js": downloaded.cpp["wasi.js"] }));
const interpreter = new Thread(() => new Sandbox(interpreterScript, downloaded.python));

/** A Python program can leave things in its worker, which must not meet another problem's code. */
export function forgetInterpreter() {
  interpreter.end();
}

/**
 * @param {string} code
 * @param {AbortSignal} signal
 * @returns {Promise<Program>}
 */
async function buildPython(code, signal) {
  /** @type {Run} */
  const run = async (test, terms) => vetted(await interpreter.ask({ ...test, code }, terms), test);
  const prepared = await run(
    { input: new Uint8Array(), maxOutput: 0, maxErrors: 1 << 16, checkOnly: true },
    { signal },
  );
  return prepared.verdict ? { prepared } : { prepared: {}, run };
}

/**
 * A compiled module can't be passed into another origin, so the executor gets the bytes.
 * @param {Uint8Array} binary
 * @param {messages.Source} source
 * @param {boolean} [wantsRelays]
 * @returns {Run}
 */
function executing(binary, { code }, wantsRelays) {
  const [id, once] = [++binaries, { binary, wantsRelays }];
  return (test, terms) => executor.ask({ ...test, id, code }, { ...terms, once });
}

/**
 * @param {string} code
 * @param {number} memoryLimit
 * @param {AbortSignal} signal
 * @returns {Promise<Program>}
 */
async function buildCpp(code, memoryLimit, signal) {
  /** @type {messages.CompileRequest} */
  const request = { op: "compile", files: downloaded.cpp, header, code, memoryLimit };
  /** @type {messages.CompileReply} */
  const prepared = await compiler.ask(request, { signal });
  if (!header && prepared.header) {
    header = prepared.header;
    keepHeader(header);
  }
  const { binary, source, staticBytes } = prepared;
  if (staticBytes) return { prepared, run: async () => ({ verdict: Verdict.memoryLimit, memory: staticBytes }) };
  if (!binary || !source) return { prepared };
  return { prepared, run: executing(binary, source), buildChecked: (signal) => buildChecked(source, signal) };
}

/**
 * @param {messages.Source} source
 * @param {AbortSignal} signal
 * @returns {Promise<Run | undefined>}
 */
async function buildChecked(source, signal) {
  const files = downloaded.cpp;
  /** @type {messages.CheckedRequest} */
  const request = { op: "compile checked", files, header, source };
  /** @type {messages.CheckedReply} */
  const { binary } = await compiler.ask(request, { signal });
  if (!binary) return undefined;

  /** @type {Map<string, messages.LocateReply>} shrinking meets the same fault hundreds of times */
  const located = new Map();
  /**
   * @param {number[]} offsets
   * @param {AbortSignal} signal
   */
  const locate = async (offsets, signal) => {
    /** @type {messages.LocateRequest} */
    const request = { op: "locate", files, header, binary, offsets };
    const reply = located.get(offsets.join()) ?? (await compiler.ask(request, { signal }));
    located.set(offsets.join(), reply);
    return reply;
  };
  const [run, runWithRelays] = [executing(binary, source), executing(binary, source, true)];
  return async (test, terms) => {
    const reply = await run(test, terms);
    if (!reply.trace) return reply;
    const { place, offsets } = reply.trace;
    if (place) return blamed(reply, source.code, { place });
    const again = offsets.length === 0 ? await runWithRelays(test, terms) : reply;
    // Relays take stack, so that run may have ended for another reason.
    const isSame = again.verdict === reply.verdict && again.fault?.kind === reply.fault?.kind;
    return blamed(reply, source.code, await locate((isSame && again.trace?.offsets) || [], terms.signal));
  };
}

/** @type {Record<string, {done: Promise<void>, work: AbortController, followers: Set<Progress>}>} under way */
const downloads = {};

/**
 * Jobs share a download. It ends only when the user stops it, since the next job will need it too.
 * @param {LanguageName} language
 * @param {AbortSignal} signal
 * @param {Progress} progress
 */
async function fetchLanguage(language, signal, progress) {
  if (downloaded[language]) return;
  if (!downloads[language] || downloads[language].work.signal.aborted) {
    const [work, followers] = [new AbortController(), new Set()];
    const tell = (/** @type {number} */ done, /** @type {number} */ total) => {
      for (const follower of followers) follower(Step.download, done, total);
    };
    const keep = (/** @type {messages.Files} */ files) => void Object.assign(downloaded, { [language]: files });
    const done = download(language, work.signal, tell).then(keep);
    done.catch(() => work.abort());
    downloads[language] = { done, work, followers };
  }
  const { done, work, followers } = downloads[language];
  followers.add(progress);
  signal.addEventListener("abort", () => {
    followers.delete(progress);
    if (followers.size === 0 && signal.reason.startingMs === 0) work.abort();
  });
  await done;
}

/**
 * @param {LanguageName} language
 * @param {string} code
 * @param {number} memoryLimit
 * @param {AbortSignal} signal
 * @param {Progress} progress
 * @returns {Promise<Program>}
 */
export async function build(language, code, memoryLimit, signal, progress) {
  await fetchLanguage(language, signal, progress);
  if (language === Language.python) {
    progress(Step.start, 0, 0);
    return buildPython(code, signal);
  }
  header ??= await keptHeader();
  progress(header ? Step.compile : Step.firstCompile, 0, 0);
  return buildCpp(code, memoryLimit, signal);
}
