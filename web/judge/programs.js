// Turns source code into a program that can run. The compiler only reads code; whatever runs it is in a sandbox.
import compilerUrl from "./compiler.js?url";
import { download, downloaded } from "./downloads.js";
import { Language, Step } from "./names.js";
import { vetted } from "./replies.js";
import { sandboxOf } from "./sandboxes.js";
import { Shared } from "./sharing.js";
import { Thread } from "./thread.js";

/** @import * as messages from "./messages.js" */
/** @import { LanguageName, StepName } from "./names.js" */
/** @import { Place } from "./sandboxes.js" */
/** @typedef {messages.Target & Place & {wantsChecks: boolean}} Wanted */
/** @typedef {(step: StepName, done: number, total: number) => void} Progress */

/**
 * @typedef {object} Program
 * @property {messages.Prepared} prepared
 * @property {messages.Build} [plain]
 * @property {(signal: AbortSignal) => Promise<messages.Build | undefined>} [checked]
 * @property {(offsets: number[], signal: AbortSignal) => Promise<messages.LocateReply>} [locate] in a checked build
 */

// The checked build puts a gap after each global array.
const GAPS_BYTES = 32 << 20;

const newCompiler = () => new Thread(() => new Worker(compilerUrl, { type: "module" }));
const compiler = newCompiler();
// A second compiler makes the checked build meanwhile. A phone or a tablet can't spare the memory.
const isHandheld = matchMedia("(pointer: coarse)").matches;
const hasRoomForTwo = navigator.hardwareConcurrency > 1 && !isHandheld;
const checkedCompiler = hasRoomForTwo ? newCompiler() : compiler;

/**
 * @param {Thread} sandbox
 * @param {string} code
 * @param {import("./thread.js").Terms} terms
 */
async function checkSyntax(sandbox, code, terms) {
  /** @type {messages.RunRequest} */
  const check = {
    id: 0,
    program: { language: Language.python, code },
    test: { input: new Uint8Array() },
    maxOutput: 0,
    maxErrors: 1 << 16,
    checkOnly: true,
  };
  return vetted(await sandbox.ask(check, terms), check);
}

/** @type {Map<Thread, {tenant: string, start: Shared}>} the latest of each sandbox */
const starts = new Map();

/**
 * @param {Place} place
 * @returns {Shared} the start of its interpreter, which takes no time if that is there already
 */
function startFor(place) {
  const sandbox = sandboxOf(place);
  /** @type {{tenant: string, start: Shared}} */
  const latest = starts.get(sandbox) ?? {
    tenant: place.tenant,
    start: new Shared(async (signal) => void (await checkSyntax(sandbox, "", { signal, tenant: latest.tenant }))),
  };
  latest.tenant = place.tenant;
  starts.set(sandbox, latest);
  return latest.start;
}

const startOfCompilers = new Shared(async (signal) => {
  /** @type {messages.StartRequest} */
  const request = { op: "start", files: downloaded.cpp };
  await Promise.all([compiler, checkedCompiler].map((thread) => thread.ask(request, { signal })));
});

// Each edit warms up. But a download that has failed, or that the user has stopped, waits for a run, which says why.
// So does one that may be paid for by the megabyte.
let mayDownloadAhead = !isHandheld && !Reflect.get(navigator, "connection")?.saveData;

async function warmUpCompilers() {
  if (mayDownloadAhead) {
    mayDownloadAhead = false;
    await downloads.cpp.start().done.catch(() => {});
  }
  if (downloaded.cpp) startOfCompilers.start();
}

/**
 * Gets ready for a program ahead of need: the compiler with its download, and the interpreter if that is downloaded.
 * @param {Place} place
 */
export async function warmUp(place) {
  if (place.language === Language.cpp) return warmUpCompilers();
  await downloads.python.pending;
  if (downloaded.python) startFor(place).start();
}

/**
 * @param {Wanted} wanted
 * @param {AbortSignal} signal
 * @param {Progress} progress
 * @returns {Promise<Program>}
 */
async function buildPython(wanted, signal, progress) {
  const { language, code, tenant, isOnCPython, library, defines, isUnoptimised } = wanted;
  progress(Step.start, 0, 0);
  await startFor(wanted).follow(signal, progress);
  const reply = await checkSyntax(sandboxOf(wanted), code, { signal, tenant });
  return {
    prepared: reply.verdict ? reply : {},
    plain: { language, code, isOnCPython, library, defines, isUnoptimised },
  };
}

/**
 * @param {Wanted} wanted
 * @param {boolean} isChecked
 * @param {AbortSignal} signal
 * @returns {Promise<messages.CompileReply>}
 */
function compile(wanted, isChecked, signal) {
  /** @type {messages.CompileRequest} */
  const request = { ...wanted, op: "compile", files: downloaded.cpp, isChecked };
  if (!isChecked) return compiler.ask(request, { signal });
  return checkedCompiler.ask({ ...request, memoryLimit: wanted.memoryLimit + GAPS_BYTES }, { signal });
}

/**
 * @param {Wanted} wanted
 * @param {AbortSignal} signal
 * @returns {Promise<Program>}
 */
async function buildCpp(wanted, signal) {
  sandboxOf(wanted).warmUp(signal);
  let early = wanted.wantsChecks && hasRoomForTwo ? compile(wanted, true, signal) : undefined;
  early?.catch(() => {}); // nobody waits for it if the plain build fails
  const { build: plain, ...prepared } = await compile(wanted, false, signal);
  if (!plain?.binary) return { prepared, plain };
  /** @type {messages.CompileReply | undefined} */
  let checked;
  return {
    prepared,
    plain,
    async checked(present) {
      const building = checked ?? ((present === signal && early) || compile(wanted, true, present));
      early = undefined; // if it fails, the next try starts anew
      checked = await building;
      return checked.build?.binary && checked.build;
    },
    locate(offsets, present) {
      const request = { op: "locate", files: downloaded.cpp, binary: checked?.build?.binary, offsets };
      return checkedCompiler.ask(request, { signal: present });
    },
  };
}

/** @param {LanguageName} language */
const downloadOf = (language) =>
  new Shared((signal, tell) => download(language, signal, (done, total) => tell(Step.download, done, total)));
const downloads = { [Language.cpp]: downloadOf(Language.cpp), [Language.python]: downloadOf(Language.python) };

/**
 * @param {Wanted} wanted
 * @param {AbortSignal} signal
 * @param {Progress} progress
 * @returns {Promise<Program>}
 */
export async function build(wanted, signal, progress) {
  const { language } = wanted;
  if (language === Language.cpp) mayDownloadAhead = false;
  if (!downloaded[language]) await downloads[language].follow(signal, progress);
  if (language === Language.python) return buildPython(wanted, signal, progress);
  progress(Step.compile, 0, 0);
  return buildCpp(wanted, signal);
}
