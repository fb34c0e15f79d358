// The reporter and the watch together, on a clock that the tests move.
import assert from "node:assert/strict";
import test from "node:test";
import { decode, encode } from "../../bytes.js";
import { after } from "../deadline.js";
import { Dialogue } from "./dialogue.js";
import { Reporter } from "./reporter.js";
import { watched } from "./watch.js";

const [SOLUTION_MS, INTERACTOR_MS, STEP_MS] = [1000, 5000, 10];

/**
 * @param {number} exchanges
 * @param {(name: string, exchange: number, tries: number) => number} timeOf a turn
 */
async function judged(t, exchanges, timeOf) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let [now, tries, messages] = [0, 0, 0];
  t.mock.method(performance, "now", () => now);
  const ask = (settings, deadline, hear) =>
    new Promise((resolve) => {
      tries++;
      let isEnded = false;
      const callOff = deadline((verdict) => {
        isEnded = true;
        callOff();
        resolve({ verdict });
      });
      const play = (name) => async (side) => {
        side.start();
        for (let i = 0; i < exchanges; i++) {
          if (side.isSolution) side.write(encode(`${i}\n`));
          while (side.mustWait()) await side.wait();
          side.read(100);
          for (let left = timeOf(name, i, tries); left > 0 && !isEnded; left -= STEP_MS) {
            now += STEP_MS;
            t.mock.timers.tick(STEP_MS);
          }
          if (isEnded) await new Promise(() => {});
          if (!side.isSolution) side.write(encode("ok\n"));
        }
        return { ms: side.elapsedMs, errors: encode(`${name} has ended`) };
      };
      const reporter = new Reporter((news) => ++messages && hear(news), settings.firstTurnToTell);
      new Dialogue(true, 0, reporter).hold(play("solution"), play("interactor")).then(resolve).then(callOff);
    });
  const reply = await watched(ask, { maxOutput: 100, maxErrors: 100 }, after(SOLUTION_MS), INTERACTOR_MS);
  t.mock.timers.reset();
  return { ...reply, ...reply.dialogue, tries, messages };
}

const hanging = (who, when) => (name, exchange) => (name === who && exchange === when ? Infinity : 0);

test("a slow interactor costs the solution nothing", async (t) => {
  const { verdict, ms, interactorRun } = await judged(t, 4, (name) => (name === "solution" ? 200 : 1000));
  assert.deepEqual([verdict, ms, interactorRun.verdict, interactorRun.ms], [undefined, 800, undefined, 4000]);
});

test("a solution's turns add up to its time-out", async (t) => {
  const { verdict, ms, interactorRun, interactor } = await judged(t, 9, () => 300);
  assert.deepEqual([verdict, ms, interactorRun.verdict, interactor.wasStopped], ["time-out", 1000, undefined, true]);
});

test("an endless loop is pinned on its own side, early and late in a dialogue", async (t) => {
  for (const [when, wantTries] of [
    [2, 1],
    [5000, 2],
  ]) {
    for (const who of ["solution", "interactor"]) {
      const { verdict, interactorRun, lines, tries } = await judged(t, 6000, hanging(who, when));
      const verdicts = { solution: verdict, interactor: interactorRun.verdict };
      assert.deepEqual(verdicts, { solution: undefined, interactor: undefined, [who]: "time-out" });
      assert.deepEqual([decode(lines.at(-1).text), tries], [who === "solution" ? "ok" : `${when}`, wantTries]);
    }
  }
});

test("a side that has ended keeps its result when the other hangs, with no second try", async (t) => {
  const { verdict, interactorRun, interactor, tries } = await judged(t, 3000, hanging("solution", 2999));
  const got = [verdict, decode(interactorRun.errors), interactor.wasStopped, tries];
  assert.deepEqual(got, ["time-out", "interactor has ended", false, 1]);
});

test("an interactor may think for longer than the solution's limit, late in a dialogue", async (t) => {
  const { verdict, interactorRun } = await judged(t, 3000, (name, i) => (name !== "solution" && i === 2999) * 4000);
  assert.deepEqual([verdict, interactorRun.verdict, interactorRun.ms], [undefined, undefined, 4000]);
});

test("a hang that can't be placed gives no verdict", async (t) => {
  const wandering = (name, i, tries) => (name === "interactor" && i === (tries === 1 ? 9000 : 10) ? Infinity : 0);
  const { verdict, limit, interactorRun } = await judged(t, 10_000, wandering);
  assert.deepEqual([verdict, limit, interactorRun.verdict], ["runtime-limit", "long-dialogue", undefined]);
});

test("a long dialogue takes few messages", async (t) => {
  const { verdict, messages } = await judged(t, 20_000, () => 0);
  assert.equal(verdict, undefined);
  assert.ok(messages < 1100, `${messages} messages`);
});
