// What the panel and app/internal/searcher/inquiry.go say to each other.
import type { Lang, Trace } from "./trace-types.js";

/** A text in each language, so that a change of language needs no searcher. */
export type Said = Record<Lang, string>;

export type Step = "suspects" | "trace" | "repair";

/** Of a finding, before any step. */
export interface About {
  /** As it was judged, with LF line ends. */
  code: string;
  words: Record<Word, Said>;
  /** Why no step can be taken. */
  obstacle?: Said;
}

/** See internal/why/telling/panel.go. */
export type Word =
  | Step
  | "title"
  | "stop"
  | "progress"
  | "starting"
  | "stopped"
  | "notLoaded"
  | "retry"
  | "toLine"
  | "apply"
  | "undo"
  | "applied"
  | "homework"
  | "defines"
  | "removed"
  | "added";

export interface Request {
  /** Without one, the step under way is followed. */
  step?: Step;
  /** The trace must not show where the output parts from the answer. */
  hidesAnswer?: boolean;
}

export interface Progress {
  said: Said;
  done: number;
  total: number;
}

export interface Suspect {
  line: number;
  said: Said;
}

export interface Repair {
  /** The whole program with the edit. */
  code: string;
  /** Of the first row. */
  line: number;
  /** The difference: each starts with "-", "+" or a space. */
  rows: string[];
}

/** What a step has brought. */
export interface Result {
  /** Why there is nothing else, or what a repair has passed. */
  said?: Said;
  suspects?: Suspect[];
  repair?: Repair;
  trace?: Trace;
}

export interface News {
  progress?: Progress;
  result?: Result;
  /** The step couldn't be finished, and the searcher is of no more use. */
  failure?: Said;
}
