// Runs a job's programs for the searcher, in sandboxes that the page lends it.
// Its Go half is app/searcher/sandboxes_js.go.
import { askPage, borrow, startPacer } from "./borrowing.js";
import { blamed } from "./cpp/places.js";
import { unlessSlowedByHops } from "./cpp/stacks.js";
import { after, paced, processorShare } from "./deadline.js";
import { watched } from "./dialogue/watch.js";
import { Language, Limit, Mode, Verdict } from "./names.js";
import { vetted, vettedBatch, vettedWithDialogue } from "./replies.js";
import { Thread, unlessNoMemory } from "./thread.js";

/** @import { BatchReply, Build, LocateReply, RunReply, RunSettings } from "./messages.js" */
/** @import { SandboxSide, Sendable, Settings, Test } from "./messages.js" */
/** @import { Deadline } from "./deadline.js" */

/**
 * @typedef {object} Loaded a build, and where it runs
 * @property {Build} build
 * @property {boolean} isDialogue
 * @property {Thread} sandbox
 * @property {Sent} plain
 * @property {Sent} withRelays
 * @property {Sent} withMarks
 */
/** @typedef {{id: number, once: object}} Sent a sandbox is sent a program once, and then only its id */

// A run that is cut short stops by itself if it can, which spares its sandbox. It gets this long to do so.
const SELF_STOP_MS = 100;
// A batch stops by itself far sooner, unless it is stuck in one endless step of Python.
const STUCK_BATCH_MS = 1000;

// A program with marks gets this many times as long.
const MARKS_SLOWDOWN = 3;
// And so does one on many stacks.
const HOPS_SLOWDOWN = 3;

// No run needs more, but in a dialogue a program in Python could ask for them.
const MOST_PLANS = 8;

let lastId = 0;

/** @param {RunReply} reply */
const causeOf = ({ verdict, fault, evidence }) => [verdict, fault?.kind, evidence?.check].join();

/**
 * The two sides of a dialogue share a worker, and Python's can run C++ too.
 * @param {Sendable} program
 */
const hostOf = ({ language, interactor }) => (interactor?.language === Language.python ? Language.python : language);

/**
 * @param {number} handle
 * @param {boolean} isChecked
 * @param {number} [interactorsHandle]
 * @returns {Promise<Sendable | undefined>} nothing if there is no such build
 */
async function programOf(handle, isChecked, interactorsHandle) {
  /** @type {Build | undefined} */
  const build = await askPage({ op: "build", handle, isChecked }).done;
  if (!build || !interactorsHandle) return build;
  /** @type {Build | undefined} */
  const interactor = await askPage({ op: "build", handle: interactorsHandle, isChecked: false }).done;
  if (!interactor || interactor.staticBytes) return undefined;
  const shim = interactor.language === build.language ? undefined : await askPage({ op: "shim" }).done;
  return { ...build, interactor, shim };
}

export class Runs {
  #work = new AbortController();
  /** @type {Record<string, Thread>} by language, and by whether the solution runs there */
  #sandboxes = {};
  /** @type {Map<string, Loaded | undefined>} */
  #loaded = new Map();
  /** @type {Map<string, LocateReply>} shrinking meets the same fault hundreds of times */
  #located = new Map();

  /**
   * @param {Settings} settings
   * @param {Test} test
   * @returns {Promise<RunReply>}
   */
  async run({ handle, isSolution, interactor, mode, limitMs, timeOutIsVerdict, ...limits }, test) {
    const loaded = await this.#load(handle, isSolution, mode === Mode.checked, interactor);
    if (!loaded) return { verdict: Verdict.runtimeLimit, limit: Limit.library };
    const { language, staticBytes, memoryLimit = Infinity } = loaded.build;
    if (staticBytes) return { verdict: Verdict.memoryLimit, withGlobals: staticBytes };
    const [isUnbuffered, isProfiled] = [mode === Mode.unbuffered, mode === Mode.profiled];
    const stopAfterMs = timeOutIsVerdict || isUnbuffered || isProfiled ? undefined : limitMs;
    const deadline = timeOutIsVerdict
      ? paced(limitMs, startPacer)
      : after(stopAfterMs ? limitMs + SELF_STOP_MS : limitMs);
    const request = { ...limits, test, isUnbuffered, isProfiled, stopAfterMs };
    if (language === Language.python) {
      const reply = await this.#ask(loaded.sandbox, loaded.plain, request, deadline);
      return loaded.isDialogue ? reply : vetted(reply, limits);
    }
    // The checked build tells an endless recursion from a loop, and takes most of a second to fill a judge's stack.
    const isWaitedFor = timeOutIsVerdict || mode === Mode.checked;
    const withHops = isWaitedFor ? paced(HOPS_SLOWDOWN * limitMs, startPacer) : deadline;
    /** @type {(sent: Sent) => Promise<RunReply>} */
    const run = (sent) => this.#askInDepth(loaded.sandbox, sent, request, deadline, withHops);
    const reply = unlessSlowedByHops(await run(loaded.plain), timeOutIsVerdict ? limitMs : Infinity);
    if (mode === Mode.timed && (reply.memory ?? 0) > memoryLimit) return this.#count(reply, loaded, request, limitMs);
    return mode === Mode.checked ? this.#blame(reply, handle, loaded.build.code, () => run(loaded.withRelays)) : reply;
  }

  /**
   * @param {Settings} settings
   * @param {Test[]} tests
   * @returns {Promise<BatchReply>}
   */
  async runBatch({ handle, isSolution, interactor, mode, maxOutput, maxErrors }, tests) {
    const loaded = await this.#load(handle, isSolution, mode === Mode.checked, interactor);
    if (!loaded || loaded.build.staticBytes) return { runs: [], slow: tests.length };
    const request = { maxOutput, maxErrors, tests };
    const reply = await this.#ask(loaded.sandbox, loaded.plain, request, after(STUCK_BATCH_MS));
    const isPython = loaded.build.language === Language.python;
    return vettedBatch(reply, request, loaded.isDialogue ? vettedWithDialogue : isPython ? vetted : undefined);
  }

  /**
   * @param {number} handle
   * @param {import("./messages.js").Twin} twin
   */
  async rebuild(handle, twin) {
    // A sandbox drops its programs between loans, so the variants before don't pile up there.
    if (twin.isVariant) await this.#sandboxes[`${Language.cpp} true`]?.giveBack();
    return askPage({ op: "rebuild", handle, twin }).done;
  }

  /** @param {import("./messages.js").Finding} finding */
  keep(finding) {
    return askPage({ op: "keep", finding }).done;
  }

  /**
   * @param {string} language
   * @param {string} code
   */
  parse(language, code) {
    return askPage({ op: "parse", language, code }).done;
  }

  share() {
    return processorShare(() => performance.now());
  }

  async close() {
    await Promise.all(Object.values(this.#sandboxes).map((sandbox) => sandbox.giveBack()));
  }

  /**
   * @param {Thread} sandbox
   * @param {Sent} sent
   * @param {RunSettings} request
   * @param {Deadline} deadline
   */
  #ask(sandbox, { id, once }, request, deadline) {
    /** @type {Parameters<typeof watched>[0]} */
    const ask = (settings, deadline, hear) =>
      sandbox.ask({ ...settings, id }, { signal: this.#work.signal, deadline, once, hear });
    return request.interactorMs ? watched(ask, request, deadline, request.interactorMs) : ask(request, deadline);
  }

  /**
   * Repeats a C++ run with more stacks for as long as that may help. Each try has its own time.
   * @param {Thread} sandbox
   * @param {Sent} sent
   * @param {RunSettings} request
   * @param {Deadline} deadline
   * @param {Deadline} withHops for the tries after the first
   * @returns {Promise<RunReply>}
   */
  async #askInDepth(sandbox, sent, request, deadline, withHops = deadline) {
    /** @type {RunReply} */
    let reply = await this.#ask(sandbox, sent, request, deadline);
    for (let plans = 0; reply.nextPlan && plans < MOST_PLANS; plans++) {
      const deeper = { ...request, stackPlan: reply.nextPlan };
      reply = { ...(await this.#ask(sandbox, sent, deeper, withHops)), hasHopped: true };
    }
    return reply;
  }

  /**
   * @param {number} handle
   * @param {boolean} isSolution
   * @param {boolean} isChecked
   * @param {number} [interactor] its handle
   */
  async #load(handle, isSolution, isChecked, interactor) {
    const key = `${handle} ${isChecked} ${interactor}`;
    if (!this.#loaded.has(key)) {
      const program = await programOf(handle, isChecked, interactor);
      const sent = (wishes = {}) => ({ id: ++lastId, once: { program: { ...program, ...wishes } } });
      const forms = { plain: sent(), withRelays: sent({ wantsRelays: true }), withMarks: sent({ wantsMarks: true }) };
      const sandbox = program && this.#sandboxFor({ language: hostOf(program), isSolution }, handle);
      this.#loaded.set(key, sandbox && { build: program, isDialogue: Boolean(interactor), sandbox, ...forms });
    }
    return this.#loaded.get(key);
  }

  /**
   * @param {SandboxSide} side
   * @param {number} handle of a program that runs there
   */
  #sandboxFor(side, handle) {
    const key = `${side.language} ${side.isSolution}`;
    /** @param {import("./thread.js").Grace} [grace] */
    const recall = (grace) => {
      if (grace) this.#work.abort(grace);
      this.#sandboxes[key].giveBack();
    };
    const freeMemory = () => askPage({ op: "freeMemory" });
    this.#sandboxes[key] ??= new Thread(() => borrow(handle, side, recall), { freeMemory });
    return this.#sandboxes[key];
  }

  /**
   * A judge counts only the memory that is touched. So a run that has allocated too much is repeated with marks.
   * @param {RunReply} reply
   * @param {Loaded} loaded
   * @param {RunSettings} request
   * @param {number} limitMs
   * @returns {Promise<RunReply>}
   */
  async #count(reply, { sandbox, withMarks }, request, limitMs) {
    const stopAfterMs = reply.verdict === Verdict.timeOut ? limitMs : MARKS_SLOWDOWN * limitMs;
    const counting = this.#askInDepth(sandbox, withMarks, { ...request, stopAfterMs }, after(stopAfterMs + limitMs));
    const { memory, withGlobals } = (await unlessNoMemory(counting)) || {};
    if (withGlobals) return { ...reply, memory, withGlobals };
    const { dialogue } = reply;
    return { verdict: Verdict.memoryLimit, withGlobals: reply.memory, dialogue }; // with nothing known to be touched
  }

  /**
   * Names the line at which a checked build has stopped.
   * @param {RunReply} reply
   * @param {number} handle
   * @param {string} code
   * @param {() => Promise<RunReply>} runWithRelays
   */
  async #blame(reply, handle, code, runWithRelays) {
    if (!reply.trace) return reply;
    const { place, offsets } = reply.trace;
    if (place) return blamed(reply, code, { place, isDirect: true });
    const again = (offsets.length === 0 && (await unlessNoMemory(runWithRelays()))) || reply;
    // Relays take stack, so that run may have ended for another reason.
    const isSame = causeOf(again) === causeOf(reply);
    const found = await unlessNoMemory(this.#locate(handle, (isSame && again.trace?.offsets) || []));
    return blamed(reply, code, found ?? {});
  }

  /**
   * @param {number} handle
   * @param {number[]} offsets
   */
  async #locate(handle, offsets) {
    const key = `${handle} ${offsets}`;
    if (!this.#located.has(key)) this.#located.set(key, await askPage({ op: "locate", handle, offsets }).done);
    return this.#located.get(key);
  }
}
