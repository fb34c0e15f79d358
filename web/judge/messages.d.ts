// What runner.js and its workers say to each other. Each worker has one operation.
import type { LimitName, VerdictName } from "./names.js";

/** A runtime's downloaded files, by the names that it asks for. */
export type Files = Record<string, Blob>;

/** How a compilation or a run ended. Without a verdict, it ended well. */
export interface Ending {
  verdict?: VerdictName;
  limit?: LimitName;
  /** Of a crash: an exit status, a trap or an exception. */
  detail?: string;
  errors?: string;
  /** The worker must not be used again. */
  isSpent?: boolean;
}

export interface CompileRequest {
  files: Files;
  code: string;
  /** The precompiled header, if there is one already. */
  header?: Blob;
}

export interface CompileReply extends Ending {
  module?: WebAssembly.Module;
  header?: Blob;
  dependsOnWordSize?: boolean;
}

export interface Test {
  input: Uint8Array;
  maxOutput: number;
}

export interface ExecuteRequest extends Test {
  module: WebAssembly.Module;
}

export interface InterpretRequest extends Test {
  files: Files;
  code: string;
  /** Only look for syntax errors. */
  checkOnly?: boolean;
}

export interface RunReply extends Ending {
  output?: Uint8Array;
  ms?: number;
}
