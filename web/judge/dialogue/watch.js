// The searcher's half of a dialogue: it follows what reporter.js tells, and holds each side to its own time.
import { after } from "../deadline.js";
import { Limit, Verdict } from "../names.js";
import { vettedNews, vettedWithDialogue } from "../replies.js";
import { endsOf } from "./transcript.js";

/** @import { Deadline } from "../deadline.js" */
/** @import { DialogueNews, Line, OutputLimits, RunReply, RunSettings } from "../messages.js" */
/** @import { VerdictName } from "../names.js" */
/** @typedef {"solution" | "interactor"} Name */

// In a dialogue that tells only some of its turns, a shorter silence says nothing.
const SILENCE_MS = 500;
const LEAST_WAIT_MS = 10;

// An interactor needs a few tries to find its stacks, and one more to find where it hangs.
const MOST_TRIES = 8;

/** Of one try. */
class Watch {
  #limits;
  /** @type {DialogueNews} */
  news = { solution: { ms: 0 }, interactor: { ms: 0 }, turns: 0, isSure: true, lines: [] };
  #heardAt = 0;
  /** @type {Line[]} */
  #lines = [];
  /** @type {Name | "either" | undefined} who has run out of time */
  late;

  /** @param {OutputLimits} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  /** @param {DialogueNews} news */
  hear(news) {
    this.news = { ...this.news, ...vettedNews(news, this.#limits) };
    this.#lines = endsOf([...this.#lines, ...this.news.lines]);
    this.#heardAt = performance.now();
  }

  /**
   * @param {Record<Name, Deadline>} deadlines by the clock
   * @returns {Deadline} when a side has used as much of its own time as had passed at its deadline
   */
  deadline(deadlines) {
    return (expire) => {
      const started = performance.now();
      /** @type {ReturnType<typeof setTimeout>[]} */
      const timers = [];
      /** @type {(name: Name, allowedMs: number, verdict: VerdictName) => void} */
      const check = (name, allowedMs, verdict) => {
        const [{ isSure }, { ms, isRunning }] = [this.news, this.news[name]];
        const silentMs = performance.now() - this.#heardAt;
        const leftMs = allowedMs - ms - (isSure && isRunning ? silentMs : 0);
        if (leftMs <= 0) this.late = name;
        else if (!isSure && silentMs > leftMs + SILENCE_MS) this.late = "either";
        if (this.late) return expire(verdict);
        const waitMs = isSure ? leftMs : Math.min(leftMs, SILENCE_MS);
        timers.push(setTimeout(check, Math.max(waitMs, LEAST_WAIT_MS), name, allowedMs, verdict));
      };
      const callOffs = /** @type {Name[]} */ (["solution", "interactor"]).map((name) =>
        deadlines[name]((verdict) => check(name, performance.now() - started, verdict)),
      );
      return () => {
        for (const callOff of callOffs) callOff();
        for (const timer of timers) clearTimeout(timer);
      };
    };
  }

  /**
   * @param {RunReply} ended what is known of a worker that was ended for its time
   * @returns {RunReply}
   */
  replyOf({ verdict, ...ended }) {
    const { news, late } = this;
    /** @type {(name: Name, run?: RunReply) => RunReply} */
    const runOf = (name, run) => {
      const ms = news[name].ms + (news[name].isRunning ? performance.now() - this.#heardAt : 0);
      return run ?? { ...(name === "solution" && ended), ms, verdict: name === late ? verdict : undefined };
    };
    const dialogue = {
      interactorRun: runOf("interactor", news.interactorRun),
      solution: { ...news.solution, wasStopped: !news.solutionRun && late !== "solution" },
      interactor: { ...news.interactor, wasStopped: !news.interactorRun && late !== "interactor" },
      lines: this.#lines,
    };
    const unknown = late === "either" && { verdict: Verdict.runtimeLimit, limit: Limit.longDialogue };
    return { ...runOf("solution", news.solutionRun), ...unknown, dialogue };
  }
}

/**
 * Repeats a dialogue if the interactor needs more stacks, or if it isn't known which side has hung.
 * @param {(request: RunSettings, deadline: Deadline, hear?: Watch["hear"]) => Promise<RunReply>} ask
 * @param {RunSettings} request
 * @param {Deadline} deadline the solution's
 * @param {number} interactorMs
 * @returns {Promise<RunReply>}
 */
export async function watched(ask, request, deadline, interactorMs) {
  for (let tries = 1, settings = request; ; tries++) {
    const watch = new Watch(request);
    const both = watch.deadline({ solution: deadline, interactor: after(interactorMs) });
    const said = await ask(settings, both, (news) => watch.hear(news));
    const reply = vettedWithDialogue(watch.late ? watch.replyOf(said) : said, request);
    const interactorPlan = reply.dialogue?.interactorRun.nextPlan;
    const isLost = watch.late === "either" && settings.firstTurnToTell === undefined;
    if (tries === MOST_TRIES || !(interactorPlan || isLost)) return reply;
    settings = { ...settings, ...(interactorPlan ? { interactorPlan } : { firstTurnToTell: watch.news.turns }) };
  }
}
