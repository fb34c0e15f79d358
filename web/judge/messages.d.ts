// What runner.js and its workers say to each other. internal/judge describes the fields that it shares.
import type { FaultKindName, LimitName, ModeName, VerdictName, WarningKindName } from "./names.js";

/** A runtime's downloaded files, by the names that it asks for. */
export type Files = Record<string, Blob>;

export interface Fault {
  kind: FaultKindName;
  name?: string;
  type?: string;
  operator?: string;
  values?: string[];
}

/** How a compilation or a run ended. Without a verdict, it ended well. */
export interface Ending {
  verdict?: VerdictName;
  limit?: LimitName;
  /** Of a crash: an exit status or an exception. */
  detail?: string;
  fault?: Fault;
  line?: number;
  errors?: Uint8Array;
  /** The worker must not be used again. */
  isSpent?: boolean;
}

export interface Warning {
  kind: WarningKindName;
  line: number;
  name?: string;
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
  hasChecks?: boolean;
  warnings?: Warning[];
  rewrites?: Rewrite[];
  wordSize?: WordSizeUse;
}

/** A place in the user's source, from 1. The column counts bytes. */
export interface Place {
  line: number;
  column: number;
}

/** The files that cpp/kit.js names. */
export type Kit = Record<string, Blob>;

interface ToCompiler {
  files: Files;
  /** If there is one already. */
  kit?: Kit;
}

export interface KitRequest extends ToCompiler {
  op: "kit";
}

export interface KitReply extends Ending {
  kit: Kit;
}

/** Code that has compiled, and how. */
export interface Source {
  code: string;
  usesHeader: boolean;
  isChecked: boolean;
}

export interface CompileRequest extends ToCompiler {
  op: "compile";
  code: string;
  memoryLimit: number;
  isChecked: boolean;
}

export interface CompileReply extends Prepared {
  binary?: Uint8Array;
  source?: Source;
  /** In place of the binary, if the global variables alone are over the limit. */
  staticBytes?: number;
}

export interface LocateRequest extends ToCompiler {
  op: "locate";
  binary: Uint8Array;
  offsets: number[];
}

export interface LocateReply extends Ending {
  place?: Place;
  /** The first offset is in the user's own code, and not in the library's. */
  isDirect?: boolean;
}

export interface Test {
  input: Uint8Array;
  maxOutput: number;
  maxErrors: number;
  isUnbuffered?: boolean;
  isProfiled?: boolean;
  /** A checker's or a generator's arguments, and the files in its folder. */
  args?: string[];
  folder?: Record<string, Uint8Array>;
  /** Python then stops by itself, at some cost in speed. */
  stopAfterMs?: number;
  /** Only look for syntax errors. */
  checkOnly?: boolean;
}

/** A run that the page asks for. */
export interface Call extends Test {
  role: string;
  mode: ModeName;
  limitMs: number;
  /** A time-out would be a verdict, so it must not be a busy machine's doing. */
  isOnTrial: boolean;
  /** More inputs, for ahead.js. */
  next: Uint8Array[];
}

export interface ExecuteRequest extends Test {
  id: number;
  /** These two come only with the first request of that id. */
  binary?: Uint8Array<ArrayBuffer>;
  wantsRelays?: boolean;
  code: string;
}

export interface InterpretRequest extends Test {
  code: string;
}

/** Where a compiled program stopped. */
export interface Trace {
  /** If a check in the user's own code has said. */
  place?: Place;
  /** Of the calls under way, in the module, innermost first; 0 where that is not known. */
  offsets: number[];
  /** The fault's values hold only if the access was a plain subscript. */
  isGuess?: boolean;
}

export interface RunReply extends Ending {
  output?: Uint8Array;
  errorsCut?: number;
  ms?: number;
  memory?: number;
  triedFiles?: boolean;
  exitStatus?: number;
  hasTrace?: boolean;
  failedAssertion?: boolean;
  slowLines?: { line: number; percent: number }[];
  trace?: Trace;
}
