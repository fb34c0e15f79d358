// Compiles and runs a user's program in workers, which are ended when they take too long. Its Go
// half is app/internal/browser/program.go.
import { download, keepHeader, keptHeader } from "./downloads.js";

export { missingBytes } from "./downloads.js";

/**
 * @typedef {object} Result
 * @property {string} verdict one of internal/judge, "compile-error", or "" for a program that ended well
 * @property {string} [detail] an exit status, a trap, or the name of a limit
 * @property {Uint8Array} [output]
 * @property {string} [errors]
 * @property {number} [ms]
 * @property {boolean} [isSpent] the worker must not be used again
 */

/** A worker that starts when first asked, and again after it was ended. */
class Thread {
  /** @param {URL} script */
  constructor(script) {
    this.script = script;
  }

  /**
   * @param {object} request
   * @param {number} [limitMs] counted from the moment the worker says that the program has started
   * @returns {Promise<Result>}
   */
  ask(request, limitMs) {
    this.worker ??= new Worker(this.script, { type: "module" });
    this.isBusy = true;
    return new Promise((resolve, reject) => {
      const finish = (result) => {
        clearTimeout(this.timer);
        if (result.isSpent) this.end();
        this.isBusy = false;
        resolve(result);
      };
      this.worker.onmessage = ({ data }) => {
        if (data !== "started") finish(data);
        else if (limitMs) this.timer = setTimeout(finish, limitMs, { verdict: "time-out", ms: limitMs, isSpent: true });
      };
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.end();
        reject(new Error(event.message ?? "the worker didn't load"));
      };
      this.worker.postMessage(request);
    });
  }

  end() {
    clearTimeout(this.timer);
    this.worker?.terminate();
    Object.assign(this, { worker: undefined, isBusy: false });
  }
}

const compiler = new Thread(new URL("./compiler.js", import.meta.url));
const executor = new Thread(new URL("./executor.js", import.meta.url));
const interpreter = new Thread(new URL("./interpreter.js", import.meta.url));

const downloaded = {};
let work = new AbortController();
let header;
/** @type {{language: string, code: string, thread: Thread, request: object, prepared: Result} | undefined} */
let program;

/**
 * Makes the code the program that run() runs. Unchanged code is not compiled again.
 * @param {string} language
 * @param {Uint8Array} source
 * @param {(stage: string, done: number, total: number) => void} progress
 * @returns {Promise<Result>}
 */
export async function prepare(language, source, progress) {
  const [code, { signal }] = [new TextDecoder().decode(source), work];
  if (program?.language === language && program.code === code) return program.prepared;
  program = undefined;
  downloaded[language] ??= await download(language, signal, (done, total) => progress("download", done, total));
  const files = downloaded[language];
  if (language === "cpp") header ??= await keptHeader();
  signal.throwIfAborted();

  if (language === "python") {
    progress("start", 0, 0);
    const result = await interpreter.ask({ files, code, input: new Uint8Array(), checkOnly: true });
    if (!result.verdict) program = { language, code, thread: interpreter, request: { files, code }, prepared: result };
    return result;
  }
  progress(header ? "compile" : "first-compile", 0, 0);
  const result = await compiler.ask({ files, code, header });
  if (!header && result.header) {
    header = result.header;
    keepHeader(header);
  }
  if (!result.verdict)
    program = { language, code, thread: executor, request: { module: result.module }, prepared: result };
  return result;
}

/**
 * @param {Uint8Array} input
 * @param {number} limitMs
 * @param {number} maxOutput bytes
 * @returns {Promise<Result>}
 */
export function run(input, limitMs, maxOutput) {
  return program.thread.ask({ ...program.request, input, maxOutput }, limitMs);
}

/** Ends whatever is under way. Idle workers stay, as they are slow to start. */
export function stop() {
  work.abort();
  work = new AbortController();
  for (const thread of [compiler, executor, interpreter]) if (thread.isBusy) thread.end();
}
