// What telling.TraceView becomes in JSON. internal/trace says what the fields mean.

export type Lang = "en" | "ru";

/** A bare string is a plain value that hasn't just changed. */
export type Value = string | FullValue;

export interface FullValue {
  /** None for no value yet. */
  kind?: "plain" | "text" | "list" | "tuple" | "set" | "map" | "struct";
  type?: string;
  text?: string;
  keys?: Value[];
  items?: Value[];
  at?: number[];
  len?: number;
  isChanged?: boolean;
}

export interface Change {
  name: string;
  depth: number;
  value: Value;
  isGone?: boolean;
}

export interface Piece {
  text: string;
  isWrong?: boolean;
}

export interface Step {
  number: number;
  /** 0 for one that stands for those that are left out. */
  line: number;
  depth: number;
  calls?: { name?: string; depth: number; line: number }[];
  changes?: Change[];
  output?: Piece[];
  narration: Record<Lang, string>;
}

export type Words = Record<
  | "back"
  | "forward"
  | "play"
  | "pause"
  | "step"
  | "position"
  | "toWrong"
  | "toCrash"
  | "toOutput"
  | "toSuspect"
  | "noStep"
  | "onlyStep"
  | "input"
  | "code"
  | "calls"
  | "top"
  | "callLine"
  | "moreCalls"
  | "variables"
  | "globals"
  | "none"
  | "output"
  | "changed"
  | "unset"
  | "empty"
  | "size"
  | "wrong",
  string
>;

export interface Trace {
  input: string;
  start?: Change[];
  steps: Step[];
  total: number;
  /** These are indices of steps, or -1. */
  wrong: number;
  crash: number;
  notes: Record<Lang, string[]>;
  words: Record<Lang, Words>;
}
