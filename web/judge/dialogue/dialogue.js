// Runs a solution and an interactor in one worker, in turns, and keeps each one's time.
import { Limit, MAX_LINE_BYTES, Verdict } from "../names.js";
import { Side } from "./side.js";
import { Transcript } from "./transcript.js";

/** @import { RunReply } from "../messages.js" */
/** @import { Reporter } from "./reporter.js" */
/** @typedef {(side: Side) => Promise<RunReply & {isSlow?: boolean}>} Play runs a program from its start */

// With these an interactor may accept, and its solution must still end well: testlib's points, and Kattis's "right".
const ACCEPTING_STATUSES = [7, 42];

export class Dialogue {
  solution = new Side(this, true);
  interactor = new Side(this, false);
  transcript = new Transcript();
  isDeadlock = false;
  /** Replays have taken too long, or one has gone another way. */
  isGivenUp = false;
  /** @type {Side | undefined} whose clock runs */
  turn;
  turns = 0;
  /** When that began. */
  since = 0;
  #replayMsLeft;
  #reporter;

  /**
   * @param {boolean} canSuspend
   * @param {number} mostReplayMs if it can't. That time grows with the square of the dialogue's length
   * @param {Reporter} [reporter]
   */
  constructor(canSuspend, mostReplayMs, reporter) {
    this.#replayMsLeft = mostReplayMs;
    this.canSuspend = canSuspend;
    this.#reporter = reporter;
    [this.solution.peer, this.interactor.peer] = [this.interactor, this.solution];
  }

  /**
   * @param {Play} playSolution
   * @param {Play} playInteractor
   * @returns {Promise<RunReply>} the solution's, with the rest in its dialogue
   */
  async hold(playSolution, playInteractor) {
    const { solution, interactor } = this;
    const playing = [this.#play(solution, playSolution), this.#play(interactor, playInteractor)];
    interactor.wake();
    const [reply, interactorRun] = await Promise.all(playing);
    const dialogue = {
      interactorRun,
      solution: solution.facts,
      interactor: { ...interactor.facts, ...(this.isGivenUp && { wasStopped: true }) },
      isDeadlock: this.isDeadlock,
      unread: solution.sent.data.slice(
        interactor.taken,
        Math.min(solution.sent.size, interactor.taken + MAX_LINE_BYTES),
      ),
      lines: this.transcript.linesFrom(0),
    };
    const limit = this.isGivenUp && { verdict: Verdict.runtimeLimit, limit: Limit.longDialogue };
    return { ...reply, ...limit, dialogue, isSpent: reply.isSpent || interactorRun.isSpent };
  }

  /**
   * @param {Side} side
   * @param {Play} play
   */
  async #play(side, play) {
    await side.nextTurn();
    let reply = await play(side);
    // Such a side couldn't be suspended.
    while (side.isWaiting && !reply.isSpent) {
      await side.wait();
      const started = performance.now();
      if (!this.isGivenUp) reply = await play(side);
      if (side.isWaiting) this.#replayMsLeft -= performance.now() - started;
      this.isGivenUp ||= this.#replayMsLeft < 0;
    }
    const mayAccept = !side.isSolution && ACCEPTING_STATUSES.includes(Number(reply.exitStatus));
    side.end(Boolean((reply.verdict && !mayAccept) || reply.isSlow));
    if (!side.peer.hasEnded) this.#reporter?.noteEnd(side, reply);
    this.pass(side);
    return reply;
  }

  /** @param {Side} side that waits, or has ended */
  pass({ peer }) {
    // A program that has yet to start takes the turn when it does.
    this.giveTurnTo(peer.isWaiting && this.canSuspend ? peer : undefined);
    peer.wake();
  }

  /** @param {Side | undefined} side */
  giveTurnTo(side) {
    const now = performance.now();
    if (this.turn) this.turn.ms += now - this.since;
    this.turn = side;
    this.since = now;
    this.turns++;
    if (!this.solution.hasEnded || !this.interactor.hasEnded) this.#reporter?.noteTurn(this);
  }

  /** @param {Side} side */
  timeOf(side) {
    return side.ms + (side === this.turn ? performance.now() - this.since : 0);
  }

  noteLines() {
    this.#reporter?.noteLines(this);
  }

  noteFacts() {
    this.#reporter?.report(this);
  }
}
