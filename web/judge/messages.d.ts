// What the page, the searcher and the workers say to each other. internal/judge describes the fields that it shares.
import type { Side } from "./dialogue/side.js";
import type { FaultKindName, LanguageName, LimitName, ModeName, VerdictName } from "./names.js";
import type { Grace } from "./thread.js";

/** A runtime's downloaded files, by the names that it asks for. */
export type Files = Record<string, Blob>;

/** What a sandbox saw of a failed run. internal/language/diagnose reads it, and may change the verdict. */
export interface Evidence {
  /** Which kind of check stopped a C++ program. */
  check?: "undefined" | "address" | "container";
  /** The message of that check, or of Python's exception. */
  report?: string;
  /** The index and the size: the container's last, or else those that the address suggests. */
  values?: string[];
  /** The forbidden address, and the global array that ends exactly there. */
  address?: number;
  array?: string;

  /** The blamed line, and the column in it. */
  text?: string;
  column?: number;
  /** The program stopped in the user's own code, and not in the library's. */
  isDirect?: boolean;
  /** The innermost call in the user's library, as in "debug.h:3", and whether it stopped in that very code. */
  within?: string;
  isInHeader?: boolean;
  /** The code has a plain long, and that has 32 bits at its judge too. */
  isLongNarrow?: boolean;

  /** The name of the exception that ended a Python program. */
  exception?: string;
}

/** How a compilation or a run ended. Without a verdict, it ended well. */
export interface Ending {
  verdict?: VerdictName;
  limit?: LimitName;
  /** Of a crash: an exit status or an exception. */
  detail?: string;
  /** Of a WebAssembly trap. */
  fault?: { kind: FaultKindName };
  evidence?: Evidence;
  line?: number;
  errors?: Uint8Array;
  /** The worker must not be used again. */
  isSpent?: boolean;
}

export interface Rewrite {
  line: number;
  before: string;
  after: string;
}

/** A line that may behave differently where long and size_t have 64 bits. */
export interface WordSizeUse {
  line: number;
  needsLargeInput: boolean;
}

/** What the page learns of the code before it runs. */
export interface Prepared extends Ending {
  handle?: number;
  hasChecks?: boolean;
  /** All that the compiler said, as text. */
  warnings?: string;
  rewrites?: Rewrite[];
  /** The header that the compiler didn't find. */
  missing?: { name: string; isQuoted: boolean };
  /** The headers that the user's library has for it, with spaces between. */
  found?: string;
  hasLongInLibrary?: boolean;
}

/** A place in the user's source, from 1. The column counts bytes. */
export interface Place {
  line: number;
  column: number;
}

interface ToCompiler {
  files: Files;
}

export interface StartRequest extends ToCompiler {
  op: "start";
}

/** Code that has compiled, and how. */
export interface Source {
  code: string;
  usesHeader: boolean;
  isChecked: boolean;
}

/** A file of the user's library. */
export interface Header {
  path: string;
  /** The program's line that leads to it. */
  line: number;
  text: string;
  /** As in Target. One that works with either size has none. */
  wide?: string;
}

/** As much of the user's library as a program needs. */
export interface Library {
  headers?: Header[];
  /** Their paths, by the names under which they are included. */
  aliases?: Record<string, string>;
  /** Python's sources, by path. */
  modules?: Record<string, string>;
}

/** Code, and the judge that it is for. */
export interface Target {
  code: string;
  /** C++ with long long for each plain long. */
  wide?: string;
  memoryLimit: number;
  isOnWindows: boolean;
  isOnCPython?: boolean;
  library?: Library;
  /** The flags -D and -U, or a twin's own, with spaces between. */
  defines?: string;
  /** It runs as on the user's own computer, where __has_include finds their headers. */
  isLocal?: boolean;
  /** A quick compilation matters more than a quick program. */
  isUnoptimised?: boolean;
  /** Of an unoptimised program: how the solution has compiled. */
  choices?: Build["choices"];
}

export interface CompileRequest extends ToCompiler, Target {
  op: "compile";
  isChecked: boolean;
}

export interface CompileReply extends Prepared {
  build?: Build;
}

export interface LocateRequest extends ToCompiler {
  op: "locate";
  binary: Uint8Array;
  offsets: number[];
}

export interface LocateReply extends Ending, Pick<Evidence, "within" | "isInHeader"> {
  place?: Place;
  /** The first offset is in the user's own code, and not in the library's. */
  isDirect?: boolean;
}

/** What a sandbox runs. A compiled module can't be passed into another origin, so it gets the bytes. */
export interface Build {
  language: LanguageName;
  code: string;
  /** The judge lacks PyPy's modules. */
  isOnCPython?: boolean;
  library?: Library;
  defines?: string;
  isUnoptimised?: boolean;
  binary?: Uint8Array<ArrayBuffer>;
  /** In place of the binary, if the global variables alone are too large. */
  staticBytes?: number;
  /** Past this, it matters which of the memory a run has touched. */
  memoryLimit?: number;
  /** What couldn't be given the judge's 64 bits. */
  wordSize?: WordSizeUse;
  isLongNarrow?: boolean;
  /** See cpp/attempts.js. */
  choices?: { usesHeader: boolean; isCpp20?: boolean; hidesTries?: boolean };
}

export interface Test {
  input: Uint8Array;
  /** A checker's or a generator's arguments, and the files in its folder. */
  args?: string[];
  folder?: Record<string, Uint8Array>;
  /** If the judge has any files: the name of the output's, in any case, or "". The reply then has `left`. */
  outputFile?: string;
  /** Only inside a sandbox: the program's end of a dialogue, in place of the input. */
  side?: Side;
}

/** As in internal/runfiles. */
export interface Left {
  hasReadInput: boolean;
  names: string[];
  output?: Uint8Array;
}

export interface OutputLimits {
  maxOutput: number;
  maxErrors: number;
}

/** How the searcher's Go code wants a program run. */
export interface Settings extends OutputLimits {
  handle: number;
  isSolution: boolean;
  mode: ModeName;
  limitMs: number;
  /** A time-out would be a verdict, so it must not be a busy machine's doing. */
  timeOutIsVerdict: boolean;
  /** For a dialogue: the interactor's handle, and its limit. */
  interactor?: number;
  interactorMs?: number;
}

/** How a C++ program is to run on many stacks: see cpp/stacks.js. */
export interface StackPlan {
  /** The bytes that it may use of each. */
  room: number;
  /** How many may wait at once. */
  kept: number;
}

/** How a sandbox is to run it. */
export interface RunSettings extends OutputLimits {
  isUnbuffered?: boolean;
  isProfiled?: boolean;
  /** Python then stops by itself, at some cost in speed; so does C++ in a batch. */
  stopAfterMs?: number;
  /** Only look for syntax errors. */
  checkOnly?: boolean;
  stackPlan?: StackPlan;
  /** For a dialogue: see dialogue/watch.js. */
  interactorMs?: number;
  interactorPlan?: StackPlan;
  firstTurnToTell?: number;
}

/** A build, and how a sandbox is to load it. */
export interface Sendable extends Build {
  wantsRelays?: boolean;
  wantsMarks?: boolean;
  interactor?: Build;
  isInDialogue?: boolean;
  /** The script of WASI's calls, for C++ in Python's sandbox. */
  shim?: Blob;
}

/** Which of the sandboxes. */
export interface SandboxSide {
  language: LanguageName;
  isSolution: boolean;
}

/** A request to a sandbox: for one run, or for a batch. */
export type RunRequest = RunSettings & {
  id: number;
  /** It comes only with the first request of that id on a port. */
  program?: Sendable;
} & ({ test: Test } | { tests: Test[] });

export interface BatchReply extends Ending {
  /** On the first few tests. */
  runs: RunReply[];
  /** How many of the tests after those need a run of their own. */
  slow: number;
}

/** Another build of the solution: see twins.js. */
export interface Twin {
  code: string;
  /** As in Target. */
  wide: string;
  isWide: boolean;
  isZeroed: boolean;
  /** It is built and run just as the solution is, but for the two below. */
  isVariant: boolean;
  wantsChecks: boolean;
  isUnoptimised: boolean;
}

/** What a judging leaves with the page, for web/why/. */
export interface Finding {
  /** Of the job's programs, the solution's first. */
  handles: number[];
  /** For the next searcher to resume. */
  packed: Uint8Array;
  /** The JSON of an About: see web/why/messages.d.ts. */
  about: string;
  /** Which the judge has not. */
  hasDefines?: boolean;
}

/** What a searcher asks of the page. A handle is a program's. */
export type PageRequest =
  | { op: "build"; handle: number; isChecked: boolean }
  | { op: "locate"; handle: number; offsets: number[] }
  | { op: "lend"; handle: number; side: SandboxSide }
  | { op: "shim" }
  | { op: "rebuild"; handle: number; twin: Twin }
  | { op: "keep"; finding: Finding }
  | { op: "parse"; language: string; code: string }
  | { op: "pace"; ms: number }
  | { op: "freeMemory" };

/** A new request, or the end of a loan or of a pacer's work. */
export type ToPage = { id: number; request: PageRequest } | { id: number; isSpent: boolean };

export type ToSearcher = { id: number } & (
  | { kind: "done"; value: unknown }
  | { kind: "failed"; reason: string }
  | { kind: "lent" }
  /** With a grace if the job is stopped, and without if another waits for the sandbox. */
  | { kind: "recalled"; grace?: Grace }
);

/** Where a compiled program stopped. */
export interface Trace {
  /** If a check in the user's own code has said. */
  place?: Place;
  /** Of the calls under way, in the module, innermost first; 0 where that is not known. */
  offsets: number[];
}

/** A line of a dialogue, with its place among them all. */
export interface Line {
  index: number;
  isOfSolution: boolean;
  text: Uint8Array;
  isCut: boolean;
}

export interface SideFacts {
  /** Its own time. */
  ms: number;
  isRunning?: boolean;
  metEnd?: boolean;
  wasStopped?: boolean;
  unflushed?: Uint8Array;
}

export interface DialogueReply extends Record<"solution" | "interactor", SideFacts> {
  interactorRun: RunReply;
  isDeadlock?: boolean;
  unread?: Uint8Array;
  lines: Line[];
}

/** How a dialogue stands. */
export interface DialogueNews extends Record<"solution" | "interactor", SideFacts> {
  turns: number;
  /** The side that is running stays so until the next news. */
  isSure: boolean;
  /** Those since the last news. */
  lines: Line[];
  /** Of the side that has just ended. */
  solutionRun?: RunReply;
  interactorRun?: RunReply;
}

export interface RunReply extends Ending {
  dialogue?: DialogueReply;
  output?: Uint8Array;
  errorsCut?: number;
  ms?: number;
  /** Of C++, all that was allocated; or, beside withGlobals, only what was touched. */
  memory?: number;
  withGlobals?: number;
  wordSizeLine?: number;
  triedFiles?: boolean;
  left?: Left;
  exitStatus?: number;
  failedAssertion?: boolean;
  slowLines?: { line: number; percent: number }[];
  trace?: Trace;
  /** The run ran out of the browser's stack, and should be repeated so. */
  nextPlan?: StackPlan;
  /** It is such a repeat. */
  hasHopped?: boolean;
  /** And making its stacks may have taken most of its time. */
  hasCostlyHops?: boolean;
}
