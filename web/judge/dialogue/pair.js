// Makes one runnable program of a solution and its interactor.
import { INTERACTOR_FILES } from "../names.js";
import { canSuspend } from "./calls.js";
import { Dialogue } from "./dialogue.js";
import { Reporter } from "./reporter.js";

/** @import { RunSettings, Test } from "../messages.js" */
/** @import { Runnable } from "../serving.js" */

// A judge limits only the solution's output, and long replies are the problem's own affair.
const MORE_OUTPUT = 8;

const [REPLAY_MS, REPLAY_MS_IN_BATCH] = [5000, 300];

const NOTHING = new Uint8Array();

/**
 * @param {Test} test
 * @returns {Test} the interactor's
 */
function asHidden({ input }) {
  const [inputFile, outputFile] = INTERACTOR_FILES;
  return { input: NOTHING, args: INTERACTOR_FILES, folder: { [inputFile]: input }, outputFile };
}

/** @param {RunSettings} settings */
const limitsOf = ({ maxOutput, maxErrors }) => ({ maxOutput: MORE_OUTPUT * maxOutput, maxErrors });

/**
 * @param {Runnable} solution
 * @param {Runnable} interactor
 * @returns {Runnable}
 */
export function pairOf(solution, interactor) {
  return {
    run(test, settings, starting) {
      const reporter = new Reporter((news) => self.postMessage({ news }), settings.firstTurnToTell);
      const theirs = { ...limitsOf(settings), stackPlan: settings.interactorPlan };
      const ignore = () => {};
      starting();
      return new Dialogue(canSuspend, REPLAY_MS, reporter).hold(
        async (side) => solution.run({ input: NOTHING, side }, settings, ignore),
        async (side) => interactor.run({ ...asHidden(test), side }, theirs, ignore),
      );
    },
    async warmUp() {
      await solution.warmUp();
      await interactor.warmUp();
    },
    async tryQuickly(test, settings) {
      const theirs = { ...settings, ...limitsOf(settings) };
      const dialogue = new Dialogue(canSuspend, REPLAY_MS_IN_BATCH);
      const reply = await dialogue.hold(
        async (side) => solution.tryQuickly({ input: NOTHING, side }, settings),
        async (side) => interactor.tryQuickly({ ...asHidden(test), side }, theirs),
      );
      const isSlow = dialogue.isGivenUp || [reply, reply.dialogue?.interactorRun].some((run) => run && "isSlow" in run);
      return isSlow ? { isSlow, isSpent: reply.isSpent } : reply;
    },
  };
}
