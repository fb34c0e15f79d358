import assert from "node:assert/strict";
import test from "node:test";
import { decode, encode } from "../../bytes.js";
import { Dialogue } from "./dialogue.js";
import { Stopped } from "./side.js";

/** Runs a function in place of a program. Like a real one, it keeps what it prints until it flushes. */
const playing = (program) => async (side) => {
  let buffer = "";
  const flush = () => {
    side.write(encode(buffer));
    buffer = "";
  };
  const print = (text) => {
    buffer += text;
  };
  const send = (line) => {
    print(`${line}\n`);
    flush();
  };
  const read = async () => {
    while (side.mustWait()) await side.wait();
    return decode(side.read(1000)).trim();
  };
  side.flush = flush;
  side.start();
  try {
    const verdict = await program({ print, send, read, side });
    flush();
    return { verdict, ms: side.elapsedMs };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return {};
  }
};

const namesIn = (facts) => ["metEnd", "wasStopped"].filter((name) => facts[name]).join(" ");
const textOf = (lines) => lines.map(({ isOfSolution, text }) => (isOfSolution ? ">" : "<") + decode(text)).join(" ");

/** Answers so many questions. */
const doubling =
  (count) =>
  async ({ send, read }) => {
    for (let i = 0; i < count; i++) send(2 * (await read()));
  };
const asking =
  (count) =>
  async ({ send, read }) => {
    for (let i = 0; i < count; i++) {
      send(i);
      if ((await read()) !== String(2 * i)) return "crash";
    }
  };

for (const [way, canSuspend] of Object.entries({ suspended: true, replayed: false })) {
  const hold = async (solution, interactor) => {
    const reply = await new Dialogue(canSuspend, Infinity).hold(playing(solution), playing(interactor));
    return { ...reply, ...reply.dialogue };
  };

  test(`${way}: the two take turns`, async () => {
    const { verdict, lines, solution, interactor, isDeadlock } = await hold(asking(3), doubling(3));
    assert.equal(textOf(lines), ">0 <0 >1 <2 >2 <4");
    assert.deepEqual([verdict, namesIn(solution), namesIn(interactor), isDeadlock], [undefined, "", "", false]);
  });

  test(`${way}: a deadlock stops both, and shows what wasn't flushed`, async () => {
    const forgetful = async ({ print, read }) => print("? 1\n") ?? (await read());
    const { lines, solution, interactor, isDeadlock, unread } = await hold(forgetful, doubling(1));
    assert.deepEqual([isDeadlock, namesIn(solution), namesIn(interactor)], [true, "wasStopped", "wasStopped"]);
    assert.deepEqual([solution.unflushed, interactor.unflushed, unread].map(decode), ["? 1\n", "", ""]);
    assert.deepEqual(lines, []);
  });

  test(`${way}: a solution isn't stopped by a status that may accept it`, async () => {
    const exiting = (exitStatus) => async (side) => ({ ...(await playing(() => "crash")(side)), exitStatus });
    for (const [status, want] of Object.entries({ 1: "metEnd wasStopped", 7: "metEnd", 42: "metEnd" })) {
      const { dialogue } = await new Dialogue(canSuspend, Infinity).hold(playing(asking(1)), exiting(Number(status)));
      assert.equal(namesIn(dialogue.solution), want);
    }
  });

  test(`${way}: a side that reads past the other's end meets it, and is stopped if that one failed`, async () => {
    const failing = async ({ read }) => (await read()) && "crash";
    for (const [solution, interactor, want] of [
      [asking(1), doubling(2), ["", "metEnd"]],
      [asking(2), doubling(1), ["metEnd", ""]],
      [asking(1), failing, ["metEnd wasStopped", ""]],
      [() => "crash", doubling(1), ["", "metEnd wasStopped"]],
    ]) {
      const facts = await hold(solution, interactor);
      assert.deepEqual([namesIn(facts.solution), namesIn(facts.interactor)], want);
      assert.equal(facts.isDeadlock, false);
    }
  });

  test(`${way}: what the interactor never asks for is unread, even if it came with the rest`, async () => {
    const { unread, lines } = await hold(({ print }) => print("1\nmore"), doubling(1));
    assert.deepEqual([decode(unread), textOf(lines)], ["more", ">1 >more <2"]);
  });

  test(`${way}: a closed output ends the other's input, and is no deadlock`, async () => {
    const closing = async ({ read, side }) => side.close() ?? ((await read()) === "saw []" ? undefined : "crash");
    const { interactorRun, isDeadlock } = await hold(async ({ send, read }) => send(`saw [${await read()}]`), closing);
    assert.deepEqual([interactorRun.verdict, isDeadlock], [undefined, false]);
  });

  test(`${way}: a side's time and its clock leave out the other's`, async (t) => {
    let now = 0;
    t.mock.method(performance, "now", () => now);
    const clocks = [];
    const working = (ms, program) => (io) => {
      const send = (line) => {
        now += ms;
        if (io.side.isSolution) clocks.push(io.side.readClock());
        io.send(line);
      };
      return program({ ...io, send });
    };
    const { ms, interactorRun } = await hold(working(1, asking(3)), working(100, doubling(3)));
    assert.deepEqual([ms, interactorRun.ms, clocks.slice(-3)], [3, 300, [1, 2, 3]]);
  });
}

test("a long transcript keeps its ends, and a long line its start", async () => {
  const talking = ({ send }) => {
    for (let i = 0; i < 2500; i++) send(i === 2499 ? "x".repeat(201) : i);
  };
  const { lines } = (await new Dialogue(true, 0).hold(playing(talking), playing(doubling(0)))).dialogue;
  assert.deepEqual([lines.length, textOf(lines.slice(99, 101)), lines[199].index], [200, ">99 >2400", 2499]);
  assert.deepEqual([lines[198].isCut, lines[199].isCut, lines[199].text.length], [false, true, 200]);
});

test("replays give no verdict if one goes another way, or if they take too long", async () => {
  let runs = 0;
  const changing = async ({ send, read }) => send(runs++) ?? ((await read()) && "crash");
  const shortening = async ({ send, read }) => (runs++ ? "crash" : (send(1) ?? (await read())));
  for (const [solution, mostMs] of [
    [changing, Infinity],
    [shortening, Infinity],
    [asking(5), -1],
  ]) {
    runs = 0;
    const { verdict, limit, dialogue } = await new Dialogue(false, mostMs).hold(
      playing(solution),
      playing(doubling(5)),
    );
    assert.deepEqual([verdict, limit, dialogue.interactor.wasStopped], ["runtime-limit", "long-dialogue", true]);
  }
});
