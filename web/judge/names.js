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
});

/** How a program can end, other than well. */
export const Verdict = Object.freeze({
  compileError: "compile-error",
  crash: "crash",
  timeOut: "time-out",
  outputLimit: "output-limit",
  memoryLimit: "memory-limit",
  runtimeLimit: "runtime-limit",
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

/** @typedef {(typeof Language)[keyof typeof Language]} LanguageName */
/** @typedef {(typeof Step)[keyof typeof Step]} StepName */
/** @typedef {(typeof Verdict)[keyof typeof Verdict]} VerdictName */
/** @typedef {(typeof Limit)[keyof typeof Limit]} LimitName */
