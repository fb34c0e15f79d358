// Compiles and runs a user's program in workers, which are ended when they take too long. Its Go
// half is app/internal/browser/runtime.go.
import compilerUrl from "./compiler.js?url";
import { blamed } from "./cpp/places.js";
import { after, paced } from "./deadline.js";
import { download, keepHeader, keptHeader } from "./downloads.js";
import executorUrl from "./executor.js?url";
import interpreterUrl from "./interpreter.js?url";
import { Language, Mode, Step, Verdict } from "./names.js";
import pacerUrl from "./pacer.js?url";
import { Thread } from "./thread.js";

export { missingBytes } from "./downloads.js";

/** @import { Deadline } from "./deadline.js" */
/** @import * as messages from "./messages.js" */
/** @import { LanguageName, ModeName, StepName } from "./names.js" */
/** @typedef {(step: StepName, done: number, total: number) => void} Progress */
/** @typedef {(test: messages.Test, deadline: Deadline) => Promise<messages.RunReply>} Run */

/**
 * @typedef {object} Program
 * @property {messages.Prepared} prepared
 * @property {Run} [run] absent if it can't
 * @property {Run} [runChecked]
 * @property {() => Promise<Run | undefined>} [buildChecked] present until that has been tried
 */

const compiler = new Thread(compilerUrl);
const executor = new Thread(executorUrl);
const interpreter = new Thread(interpreterUrl);

/** @type {Record<string, messages.Files>} */
const downloaded = {};
let work = new AbortController();
/** @type {Blob | undefined} */
let header;
/** @type {Program & {key: string} | undefined} */
let program;

/**
 * @param {messages.Files} files
 * @param {string} code
 * @param {Progress} progress
 * @returns {Promise<Program>}
 */
async function preparePython(files, code, progress) {
  progress(Step.start, 0, 0);
  /** @type {(request: Omit<messages.InterpretRequest, "files" | "code">, deadline?: Deadline) => Promise<messages.RunReply>} */
  const run = (request, deadline) => interpreter.ask({ ...request, files, code }, deadline);
  const prepared = await run({ input: new Uint8Array(), maxOutput: 0, maxErrors: 1 << 16, checkOnly: true });
  return prepared.verdict ? { prepared } : { prepared: {}, run };
}

/**
 * @param {messages.Files} files
 * @param {string} code
 * @param {number} memoryLimit
 * @param {Progress} progress
 * @returns {Promise<Program>}
 */
async function prepareCpp(files, code, memoryLimit, progress) {
  progress(header ? Step.compile : Step.firstCompile, 0, 0);
  /** @type {messages.CompileRequest} */
  const request = { op: "compile", files, header, code, memoryLimit };
  /** @type {messages.CompileReply} */
  const prepared = await compiler.ask(request);
  if (!header && prepared.header) {
    header = prepared.header;
    keepHeader(header);
  }
  const { module, source, staticBytes } = prepared;
  if (staticBytes) return { prepared, run: async () => ({ verdict: Verdict.memoryLimit, memory: staticBytes }) };
  if (!module || !source) return { prepared };
  return {
    prepared,
    run: (test, deadline) => executor.ask({ ...test, module, code: source.code }, deadline),
    buildChecked: () => buildChecked(files, source),
  };
}

/**
 * @param {messages.Files} files
 * @param {messages.Source} source
 * @returns {Promise<Run | undefined>}
 */
async function buildChecked(files, source) {
  /** @type {messages.CheckedRequest} */
  const request = { op: "compile checked", files, header, source };
  /** @type {messages.CheckedReply} */
  const { module, binary } = await compiler.ask(request);
  if (!module || !binary) return undefined;

  /** @type {Map<string, messages.LocateReply>} shrinking meets the same fault hundreds of times */
  const located = new Map();
  /** @param {number[]} offsets */
  const locate = async (offsets) => {
    /** @type {messages.LocateRequest} */
    const request = { op: "locate", files, header, binary, offsets };
    const reply = located.get(offsets.join()) ?? (await compiler.ask(request));
    located.set(offsets.join(), reply);
    return reply;
  };
  return async (test, deadline) => {
    /** @type {messages.RunReply} */
    const reply = await executor.ask({ ...test, module, code: source.code }, deadline);
    if (!reply.trace) return reply;
    const { place, offsets } = reply.trace;
    return blamed(reply, source.code, place ? { place } : await locate(offsets));
  };
}

/**
 * Makes the code the program that run() runs. Unchanged code is not compiled again.
 * @param {LanguageName} language
 * @param {Uint8Array} source
 * @param {number} memoryLimit
 * @param {boolean} wantsChecks
 * @param {Progress} progress
 * @returns {Promise<messages.Prepared>}
 */
export async function prepare(language, source, memoryLimit, wantsChecks, progress) {
  const [code, { signal }] = [new TextDecoder().decode(source), work];
  const key = [language, memoryLimit, code].join();
  if (!program?.run || program.key !== key) {
    program = undefined;
    downloaded[language] ??= await download(language, signal, (done, total) => progress(Step.download, done, total));
    if (language === Language.cpp) header ??= await keptHeader();
    signal.throwIfAborted();
    const files = downloaded[language];
    const isCpp = language === Language.cpp;
    program = {
      key,
      ...(await (isCpp ? prepareCpp(files, code, memoryLimit, progress) : preparePython(files, code, progress))),
    };
  }
  const ready = program;
  if (wantsChecks && ready.buildChecked) {
    progress(Step.compileChecked, 0, 0);
    ready.runChecked = await ready.buildChecked();
    ready.buildChecked = undefined;
  }
  return { ...ready.prepared, hasChecks: wantsChecks && Boolean(ready.runChecked) };
}

/**
 * @param {Uint8Array} input
 * @param {ModeName} mode
 * @param {number} limitMs
 * @param {number} maxOutput bytes
 * @param {number} maxErrors
 * @returns {Promise<messages.RunReply>}
 */
export function run(input, mode, limitMs, maxOutput, maxErrors) {
  const start = mode === Mode.checked ? program?.runChecked : program?.run;
  if (!start) throw new Error("no program is ready");
  const deadline = mode === Mode.timed ? paced(limitMs, pacerUrl) : after(limitMs);
  return start({ input, maxOutput, maxErrors, isUnbuffered: mode === Mode.unbuffered }, deadline);
}

/** Ends whatever is under way. Idle workers stay, as they are slow to start. */
export function stop() {
  work.abort();
  work = new AbortController();
  for (const thread of [compiler, executor, interpreter]) if (thread.isBusy) thread.end();
}
