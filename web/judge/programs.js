// Turns source code into a program that can run. The compiler only reads code; whatever runs it is in a sandbox.
import compilerUrl from "./compiler.js?url";
import { blamed } from "./cpp/places.js";
import { download, keepKit, keptKit } from "./downloads.js";
import executorScript from "./executor.js?pieces";
import interpreterScript from "./interpreter.js?pieces";
import { Language, Step, Verdict } from "./names.js";
import { vetted } from "./replies.js";
import { Sandbox } from "./sandbox.js";
import { Thread, unlessNoMemory } from "./thread.js";

/** @import * as messages from "./messages.js" */
/** @import { LanguageName, StepName } from "./names.js" */
/** @import { Terms } from "./thread.js" */
/** @typedef {{language: LanguageName, code: string, memoryLimit: number, wantsChecks: boolean}} Wanted */
/** @typedef {(step: StepName, done: number, total: number) => void} Progress */
/** @typedef {(test: messages.Test, terms: Terms) => Promise<messages.RunReply>} Run */

/**
 * @typedef {object} Program
 * @property {messages.Prepared} prepared
 * @property {Run} [run] absent if it can't
 * @property {Run} [runChecked]
 * @property {(signal: AbortSignal) => Promise<Run | undefined>} [buildChecked] present until the compiler has answered
 */

/** @type {Record<string, messages.Files>} */
const downloaded = {};
/** @type {messages.Kit | undefined} */
let kit;
let binaries = 0;

// A first compile takes a slow phone more than a minute.
const COMPILING_SECONDS = 180;

// The checked build puts a gap after each global array.
const GAPS_BYTES = 32 << 20;

const newCompiler = () => new Thread(() => new Worker(compilerUrl, { type: "module" }), COMPILING_SECONDS);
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
function compile({ code, memoryLimit }, isChecked, signal) {
  /** @type {messages.CompileRequest} */
  const request = { op: "compile", files: downloaded.cpp, kit, code, memoryLimit, isChecked };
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
  const prepared = await compile(wanted, false, signal);
  const { binary, source, staticBytes } = prepared;
  if (staticBytes) return { prepared, run: async () => ({ verdict: Verdict.memoryLimit, memory: staticBytes }) };
  if (!binary || !source) return { prepared };
  /** @type {Program["buildChecked"]} */
  const buildChecked = async (present) => {
    const building = (present === signal && early) || compile(wanted, true, present);
    early = undefined; // if it fails, the next try starts anew
    return checking(await building);
  };
  return { prepared, run: executing(binary, source), buildChecked };
}

/** @param {messages.RunReply} reply */
const causeOf = ({ verdict, fault, evidence }) => [verdict, fault?.kind, evidence?.check].join();

/**
 * @param {messages.CompileReply} built with checks
 * @returns {Run | undefined} which names the line of a fault
 */
function checking({ binary, source }) {
  if (!binary || !source) return undefined;

  /** @type {Map<string, messages.LocateReply>} shrinking meets the same fault hundreds of times */
  const located = new Map();
  /**
   * @param {number[]} offsets
   * @param {AbortSignal} signal
   */
  const locate = async (offsets, signal) => {
    /** @type {messages.LocateRequest} */
    const request = { op: "locate", files: downloaded.cpp, kit, binary, offsets };
    const reply = located.get(offsets.join()) ?? (await checkedCompiler.ask(request, { signal }));
    located.set(offsets.join(), reply);
    return reply;
  };
  const [run, runWithRelays] = [executing(binary, source), executing(binary, source, true)];
  return async (test, terms) => {
    const reply = await run(test, terms);
    if (!reply.trace) return reply;
    const { place, offsets } = reply.trace;
    if (place) return blamed(reply, source.code, { place, isDirect: true });
    const again = (offsets.length === 0 && (await unlessNoMemory(runWithRelays(test, terms)))) || reply;
    // Relays take stack, so that run may have ended for another reason.
    const isSame = causeOf(again) === causeOf(reply);
    const found = await unlessNoMemory(locate((isSame && again.trace?.offsets) || [], terms.signal));
    return blamed(reply, source.code, found ?? {});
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
