// The names that cross to Go and Python. app/internal/browser/names_test.go holds the sides together.

export const Language = Object.freeze({
  cpp: "cpp",
  python: "python",
});

/** A part of getting a program ready. */
export const Step = Object.freeze({
  start: "start",
  download: "download",
  firstCompile: "first-compile",
  compile: "compile",
  compileChecked: "compile-checked",
});

/** A way to run a program. */
export const Mode = Object.freeze({
  timed: "timed",
  checked: "checked",
  unbuffered: "unbuffered",
  profiled: "profiled",
});

/** How a program can end, other than well. */
export const Verdict = Object.freeze({
  compileError: "compile-error",
  crash: "crash",
  fault: "fault",
  timeOut: "time-out",
  outputLimit: "output-limit",
  memoryLimit: "memory-limit",
  runtimeLimit: "runtime-limit",
  tooBusy: "too-busy",
});

/** What a runtime can't do. */
export const Limit = Object.freeze({
  exceptions: "exceptions",
  policyBased: "pb_ds",
  threads: "threads",
  recursion: "recursion",
  wordSize: "word-size",
  library: "library",
});

/** What a program did wrong. */
export const FaultKind = Object.freeze({
  overflow: "overflow",
  divisionByZero: "division-by-zero",
  shift: "shift",
  index: "index",
  empty: "empty",
  badIterator: "bad-iterator",
  null: "null",
  noReturn: "no-return",
  stackOverflow: "stack-overflow",
  badAccess: "bad-access",
  abort: "abort",
});

/** A compiler's warning that means a bug. */
export const WarningKind = Object.freeze({
  uninitialised: "uninitialised",
  missingReturn: "missing-return",
  endlessRecursion: "endless-recursion",
  unsequenced: "unsequenced",
  emptyBody: "empty-body",
});

/** The reason for a failure of the runtime that has words of its own on the page. */
export const NO_MEMORY = "no-memory";

/** @typedef {(typeof Mode)[keyof typeof Mode]} ModeName */
/** @typedef {(typeof FaultKind)[keyof typeof FaultKind]} FaultKindName */
/** @typedef {(typeof WarningKind)[keyof typeof WarningKind]} WarningKindName */
/** @typedef {(typeof Language)[keyof typeof Language]} LanguageName */
/** @typedef {(typeof Step)[keyof typeof Step]} StepName */
/** @typedef {(typeof Verdict)[keyof typeof Verdict]} VerdictName */
/** @typedef {(typeof Limit)[keyof typeof Limit]} LimitName */
