// Compiles and runs a user's program in workers, which are ended when they take too long. Its Go
// half is app/internal/browser/runtime.go.
import compilerUrl from "./compiler.js?url";
import { download, keepHeader, keptHeader } from "./downloads.js";
import executorUrl from "./executor.js?url";
import interpreterUrl from "./interpreter.js?url";
import { Language, Step } from "./names.js";
import { Thread } from "./thread.js";

export { missingBytes } from "./downloads.js";

/** @import * as messages from "./messages.js" */
/** @import { LanguageName, StepName } from "./names.js" */
/** @typedef {(step: StepName, done: number, total: number) => void} Progress */
/** @typedef {(test: messages.Test, limitMs: number) => Promise<messages.RunReply>} Run */
/** @typedef {{prepared: messages.CompileReply, run?: Run}} Program without run if it can't */

/** @type {Thread<messages.CompileRequest, messages.CompileReply>} */
const compiler = new Thread(compilerUrl);
/** @type {Thread<messages.ExecuteRequest, messages.RunReply>} */
const executor = new Thread(executorUrl);
/** @type {Thread<messages.InterpretRequest, messages.RunReply>} */
const interpreter = new Thread(interpreterUrl);

/** @type {Record<string, messages.Files>} */
const downloaded = {};
let work = new AbortController();
/** @type {Blob | undefined} */
let header;
/** @type {Program & {language: LanguageName, code: string} | undefined} */
let program;

/**
 * @param {messages.Files} files
 * @param {string} code
 * @param {Progress} progress
 * @returns {Promise<Program>}
 */
async function preparePython(files, code, progress) {
  progress(Step.start, 0, 0);
  const prepared = await interpreter.ask({ files, code, input: new Uint8Array(), maxOutput: 0, checkOnly: true });
  if (prepared.verdict) return { prepared };
  return { prepared, run: (test, limitMs) => interpreter.ask({ ...test, files, code }, limitMs) };
}

/**
 * @param {messages.Files} files
 * @param {string} code
 * @param {Progress} progress
 * @returns {Promise<Program>}
 */
async function prepareCpp(files, code, progress) {
  progress(header ? Step.compile : Step.firstCompile, 0, 0);
  const prepared = await compiler.ask({ files, code, header });
  if (!header && prepared.header) {
    header = prepared.header;
    keepHeader(header);
  }
  const { module } = prepared;
  return { prepared, run: module && ((test, limitMs) => executor.ask({ ...test, module }, limitMs)) };
}

/**
 * Makes the code the program that run() runs. Unchanged code is not compiled again.
 * @param {LanguageName} language
 * @param {Uint8Array} source
 * @param {Progress} progress
 * @returns {Promise<messages.CompileReply>}
 */
export async function prepare(language, source, progress) {
  const [code, { signal }] = [new TextDecoder().decode(source), work];
  if (program?.run && program.language === language && program.code === code) return program.prepared;
  program = undefined;
  downloaded[language] ??= await download(language, signal, (done, total) => progress(Step.download, done, total));
  if (language === Language.cpp) header ??= await keptHeader();
  signal.throwIfAborted();

  const prepareCode = language === Language.cpp ? prepareCpp : preparePython;
  program = { language, code, ...(await prepareCode(downloaded[language], code, progress)) };
  return program.prepared;
}

/**
 * @param {Uint8Array} input
 * @param {number} limitMs
 * @param {number} maxOutput bytes
 * @returns {Promise<messages.RunReply>}
 */
export function run(input, limitMs, maxOutput) {
  if (!program?.run) throw new Error("no program is ready");
  return program.run({ input, maxOutput }, limitMs);
}

/** Ends whatever is under way. Idle workers stay, as they are slow to start. */
export function stop() {
  work.abort();
  work = new AbortController();
  for (const thread of [compiler, executor, interpreter]) if (thread.isBusy) thread.end();
}
