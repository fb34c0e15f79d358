// A worker that hangs can't say which side it hangs in. So it tells the searcher of each turn beforehand: see watch.js.
// But a message takes far longer than a turn, so of a long dialogue it tells only now and then.

/** @import { DialogueNews, RunReply } from "../messages.js" */
/** @import { Dialogue } from "./dialogue.js" */
/** @import { Side } from "./side.js" */

// So many turns and lines are told one by one: of a first try, and of one that seeks where that has hung.
const [MOST_TOLD, MOST_TOLD_AGAIN] = [1000, 20_000];

// The others are told this far apart at most.
const [TURNS_APART, MS_APART] = [4000, 50];

export class Reporter {
  #tell;
  #firstTurn;
  #left;
  #last = { turns: 0, since: 0, lines: 0, isSure: true };
  /** @type {Pick<DialogueNews, "solutionRun" | "interactorRun"> | undefined} */
  #ending;

  /**
   * @param {(news: DialogueNews) => void} tell
   * @param {number} [firstTurn] to tell, if an earlier try has hung soon after it
   */
  constructor(tell, firstTurn) {
    this.#tell = tell;
    this.#firstTurn = firstTurn ?? 0;
    this.#left = firstTurn === undefined ? MOST_TOLD : MOST_TOLD_AGAIN;
  }

  /** @param {Dialogue} dialogue */
  noteTurn(dialogue) {
    const { turns, since, isSure } = this.#last;
    const isDue = dialogue.turns - turns >= TURNS_APART || dialogue.since - since >= MS_APART;
    if (isSure || isDue || this.#isSure(dialogue)) this.report(dialogue);
  }

  /** @param {Dialogue} dialogue */
  noteLines(dialogue) {
    if (this.#left > 0 && this.#last.isSure) this.report(dialogue);
  }

  /**
   * The other side may hang yet.
   * @param {Side} side
   * @param {RunReply} reply
   */
  noteEnd({ isSolution }, reply) {
    this.#ending = isSolution ? { solutionRun: reply } : { interactorRun: reply };
  }

  /** @param {Dialogue} dialogue */
  report(dialogue) {
    const { solution, interactor, turn, turns, since, transcript } = dialogue;
    const isSure = this.#last.turns === turns ? this.#last.isSure : this.#isSure(dialogue);
    const started = performance.now();
    this.#tell({
      solution: { ...solution.facts, ms: solution.elapsedMs, isRunning: turn === solution },
      interactor: { ...interactor.facts, ms: interactor.elapsedMs, isRunning: turn === interactor },
      turns,
      isSure,
      lines: transcript.linesFrom(this.#last.lines),
      ...this.#ending,
    });
    this.#ending = undefined;
    this.#last = { turns, since, lines: transcript.count, isSure };
    if (isSure) this.#left--;
    dialogue.since += performance.now() - started; // that is not the program's time
  }

  /**
   * @param {Dialogue} dialogue
   * @returns {boolean} whether the turn that begins will have its end told
   */
  #isSure({ turns, solution, interactor }) {
    return (turns >= this.#firstTurn && this.#left > 0) || solution.hasEnded || interactor.hasEnded;
  }
}
