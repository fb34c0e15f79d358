// Turns source code into a program that can run. The compiler only reads code; whatever runs it is in a sandbox.
import compilerUrl from "./compiler.js?url";
import { download, keepKit, keptKit } from "./downloads.js";
import executorScript from "./executor.js?pieces";
import interpreterScript from "./interpreter.js?pieces";
import { Language, Step } from "./names.js";
import { vetted } from "./replies.js";
import { Sandbox } from "./sandbox.js";
import { Thread } from "./thread.js";

/** @import * as messages from "./messages.js" */
/** @import { LanguageName, StepName } from "./names.js" */
/** @typedef {messages.Target & {language: LanguageName, wantsChecks: boolean}} Wanted */
/** @typedef {(step: StepName, done: number, total: number) => void} Progress */

/**
 * @typedef {object} Program
 * @property {messages.Prepared} prepared
 * @property {Thread} sandbox in which it runs
 * @property {messages.Build} [plain]
 * @property {(signal: AbortSignal) => Promise<messages.Build | undefined>} [checked]
 * @property {(offsets: number[], signal: AbortSignal) => Promise<messages.LocateReply>} [locate] in a checked build
 */

/** @type {Record<string, messages.Files>} */
const downloaded = {};
/** @type {messages.Kit | undefined} */
let kit;

// A first compile takes a slow phone more than a minute.
const COMPILING_SECONDS = 180;

// The checked build puts a gap after each global array.
const GAPS_BYTES = 32 << 20;

const newCompiler = () => new Thread(() => new Worker(compilerUrl, { type: "module" }), { seconds: COMPILING_SECONDS });
const compiler = newCompiler();
// A second compiler makes the checked build meanwhile. A phone or a tablet can't spare the memory.
const hasRoomForTwo = navigator.hardwareConcurrency > 1 && !matchMedia("(pointer: coarse)").matches;
const checkedCompiler = hasRoomForTwo ? newCompiler() : compiler;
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
  const program = { language: Language.python, code };
  /** @type {messages.RunRequest} */
  const check = {
    id: 0,
    program,
    test: { input: new Uint8Array() },
    maxOutput: 0,
    maxErrors: 1 << 16,
    checkOnly: true,
  };
  const reply = vetted(await interpreter.ask(check, { signal }), check);
  return { prepared: reply.verdict ? reply : {}, sandbox: interpreter, plain: program };
}

/**
 * It has a request of its own, so that a slow device needn't do this and a compilation within one wait.
 * @param {AbortSignal} signal
 * @param {Progress} progress
 */
async function makeKit(signal, progress) {
  progress(Step.firstCompile, 0, 0);
  /** @type {messages.KitRequest} */
  const request = { op: "kit", files: downloaded.cpp };
  /** @type {messages.KitReply} */
  const reply = await compiler.ask(request, { signal });
  keepKit(reply.kit);
  return reply.kit;
}

/**
 * @param {Wanted} wanted
 * @param {boolean} isChecked
 * @param {AbortSignal} signal
 * @returns {Promise<messages.CompileReply>}
 */
function compile({ code, wide, memoryLimit, isOnWindows }, isChecked, signal) {
  /** @type {messages.CompileRequest} */
  const request = { op: "compile", files: downloaded.cpp, kit, code, wide, memoryLimit, isOnWindows, isChecked };
  if (!isChecked) return compiler.ask(request, { signal });
  return checkedCompiler.ask({ ...request, memoryLimit: memoryLimit + GAPS_BYTES }, { signal });
}

/**
 * @param {Wanted} wanted
 * @param {AbortSignal} signal
 * @returns {Promise<Program>}
 */
async function buildCpp(wanted, signal) {
  let early = wanted.wantsChecks && hasRoomForTwo ? compile(wanted, true, signal) : undefined;
  early?.catch(() => {}); // nobody waits for it if the plain build fails
  const { build: plain, ...prepared } = await compile(wanted, false, signal);
  if (!plain?.binary) return { prepared, sandbox: executor, plain };
  /** @type {messages.CompileReply | undefined} */
  let checked;
  return {
    prepared,
    sandbox: executor,
    plain,
    async checked(present) {
      const building = checked ?? ((present === signal && early) || compile(wanted, true, present));
      early = undefined; // if it fails, the next try starts anew
      checked = await building;
      return checked.build?.binary && checked.build;
    },
    locate(offsets, present) {
      const request = { op: "locate", files: downloaded.cpp, kit, binary: checked?.build?.binary, offsets };
      return checkedCompiler.ask(request, { signal: present });
    },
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
 * @param {Wanted} wanted
 * @param {AbortSignal} signal
 * @param {Progress} progress
 * @returns {Promise<Program>}
 */
export async function build(wanted, signal, progress) {
  const { language, code } = wanted;
  await fetchLanguage(language, signal, progress);
  if (language === Language.python) {
    progress(Step.start, 0, 0);
    return buildPython(code, signal);
  }
  kit ??= (await keptKit()) ?? (await makeKit(signal, progress));
  progress(Step.compile, 0, 0);
  return buildCpp(wanted, signal);
}
