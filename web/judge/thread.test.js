import assert from "node:assert/strict";
import test from "node:test";
import { after, paced, processorShare } from "./deadline.js";
import { Thread } from "./thread.js";

let workers;
let work;

function spawn() {
  const worker = {
    requests: [],
    postMessage: (request) => worker.requests.push(request),
    terminate: () => Object.assign(worker, { isEnded: true }),
    giveBack: () => Object.assign(worker, { isGivenBack: true }),
    says: (data) => worker.onmessage({ data }),
    throws: (message) => worker.onerror({ message, preventDefault() {} }),
  };
  workers.push(worker);
  return worker;
}

test.beforeEach((t) => {
  [workers, work] = [[], new AbortController()];
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
});

// The reply is wrapped, so that it isn't awaited too.
async function ask(thread, terms, request = {}) {
  const reply = thread.ask(request, { signal: work.signal, ...terms });
  await new Promise(setImmediate);
  return { reply };
}

test("the limit counts from the program's start, and ends its worker", async (t) => {
  const { reply } = await ask(new Thread(spawn), { deadline: after(1000) });
  t.mock.timers.tick(5000);
  assert.equal(workers[0].isEnded, undefined);
  workers[0].says("started");
  workers[0].says({ written: Uint8Array.of(55), isError: false });
  workers[0].says({ soFar: { memory: 300e6 } });
  t.mock.timers.tick(1000);
  assert.deepEqual([(await reply).verdict, (await reply).memory], ["time-out", 300e6]);
  assert.deepEqual([...(await reply).output], [55]);
  assert.equal(workers[0].isEnded, true);
});

test("a worker is used again until it is spent or fails, and gets a binary once", async (t) => {
  const [thread, once] = [new Thread(spawn), { binary: 1 }];
  for (const data of [{}, { isSpent: true }]) {
    const { reply } = await ask(thread, { deadline: after(1000), once });
    workers[0].says("started");
    workers[0].says(data);
    t.mock.timers.tick(1000);
    assert.equal(await reply, data);
  }
  const { reply } = await ask(thread, { once });
  assert.deepEqual([...workers[0].requests, ...workers[1].requests], [once, {}, once]);
  workers[1].throws();
  await assert.rejects(reply, /didn't load/);
});

test("requests take turns, and one that is given up ends after its grace", async (t) => {
  const thread = new Thread(spawn);
  const first = await ask(thread, {}, { name: "first" });
  const second = await ask(thread, { signal: new AbortController().signal }, { name: "second" });
  work.abort({ startingMs: 5000, runningMs: 100 });
  t.mock.timers.tick(4000);
  workers[0].says("started");
  assert.deepEqual([workers[0].requests, workers[0].isEnded], [[{ name: "first" }], undefined]);
  t.mock.timers.tick(100);
  await assert.rejects(first.reply, /stopped/);
  await new Promise(setImmediate);
  workers[1].says({ ms: 7 });
  assert.deepEqual([workers[1].requests, await second.reply], [[{ name: "second" }], { ms: 7 }]);
});

test("a worker that speaks out of turn is ended", async () => {
  const thread = new Thread(spawn);
  for (const nonsense of [[null], ["started", "started"], Array(40_000).fill({ soFar: {} })]) {
    const { reply } = await ask(thread, {});
    for (const data of nonsense) workers.at(-1).says(data);
    await assert.rejects(reply, /nonsense/);
  }
  await ask(thread, {});
  workers[3].says({});
  workers[3].says({});
  assert.equal(workers[3].isEnded, true);
});

test("a worker may take any time to start", async (t) => {
  const { reply } = await ask(new Thread(spawn), {});
  for (let second = 0; second < 3600; second++) t.mock.timers.tick(1000);
  workers[0].says({ ms: 1 });
  assert.deepEqual(await reply, { ms: 1 });
});

async function lend(thread, tenant) {
  const loan = { recalls: 0 };
  const use = () => new Promise((close) => Object.assign(loan, { close }));
  loan.done = thread.lend({ signal: work.signal, tenant, recall: () => loan.recalls++ }, use);
  await new Promise(setImmediate);
  return loan;
}

test("a worker on loan is recalled for the next in turn, and is used again unless it is spent", async () => {
  const thread = new Thread(spawn);
  const first = await lend(thread);
  assert.equal(first.recalls, 0);
  const [second, { reply }] = [await lend(thread), await ask(thread, {})];
  assert.deepEqual([first.recalls > 0, second.close, workers[0].requests], [true, undefined, []]);
  first.close(false);
  await new Promise(setImmediate);
  assert.deepEqual([second.recalls, workers.length], [1, 1]);
  second.close(true);
  await new Promise(setImmediate);
  workers[1].says({ ms: 1 });
  assert.deepEqual([workers[0].isEnded, await reply], [true, { ms: 1 }]);
});

test("a worker in which one tenant's programs have run serves no other", async () => {
  const thread = new Thread(spawn);
  await ask(thread, { tenant: "only checked" });
  workers[0].says({});
  const used = [];
  for (const tenant of ["", "", "link", ""]) {
    const loan = await lend(thread, tenant);
    used.push(workers.length);
    loan.close(false);
  }
  await ask(thread, { tenant: "link" });
  thread.evict(); // nothing has run in this one yet
  assert.deepEqual(
    [used, workers.map((worker) => worker.isEnded)],
    [
      [1, 1, 2, 3],
      [true, true, true, undefined],
    ],
  );
});

test("a worker on loan is ended if it talks to the page, fails, or is to be forgotten", async () => {
  const thread = new Thread(spawn);
  for (const [disturb, reason] of [
    [(worker) => worker.says({}), /nonsense/],
    [(worker) => worker.throws("broken"), /broken/],
    [() => thread.end(), /stopped/],
  ]) {
    const { done } = await lend(thread);
    Thread.endIdle();
    assert.equal(workers.at(-1).isEnded, undefined);
    disturb(workers.at(-1));
    await assert.rejects(done, reason);
    assert.equal(workers.at(-1).isEnded, true);
  }
});

test("a borrowed worker is given back after its request, and the next gets the binary again", async () => {
  const [thread, once] = [new Thread(async () => spawn()), { binary: 1 }];
  await ask(thread, { once });
  thread.giveBack();
  await ask(thread, { once });
  assert.equal(workers[0].isGivenBack, undefined);
  workers[0].says({});
  await new Promise(setImmediate);
  assert.deepEqual([workers[0].isGivenBack, workers[0].isEnded, workers[1].requests], [true, undefined, [once]]);
});

async function lacksMemory(t, worker) {
  worker.throws("RangeError: Out of memory");
  await new Promise(setImmediate);
  t.mock.timers.tick(1000);
  await new Promise(setImmediate);
}

test("a request that finds no memory is tried again, without the idle workers", async (t) => {
  const once = { binary: 1 };
  const [idle, busy] = [await ask(new Thread(spawn), {}), await ask(new Thread(spawn), {})];
  workers[0].says({});
  await idle.reply;
  const { reply } = await ask(new Thread(spawn), { once });
  await lacksMemory(t, workers[2]);
  assert.deepEqual(
    workers.map((worker) => worker.isEnded),
    [true, undefined, true, undefined],
  );
  assert.deepEqual(workers[3].requests, [once]);
  workers[3].says({ ms: 3 });
  workers[1].says({ ms: 1 });
  assert.deepEqual([await reply, await busy.reply], [{ ms: 3 }, { ms: 1 }]);
});

test("a second lack of memory is named, and a request that was given up isn't tried again", async (t) => {
  const thread = new Thread(spawn);
  const named = assert.rejects((await ask(thread, {})).reply, { message: "no-memory" });
  await lacksMemory(t, workers[0]);
  await lacksMemory(t, workers[1]);
  await named;

  const givenUp = assert.rejects((await ask(thread, {})).reply);
  work.abort({ startingMs: 5000 });
  await lacksMemory(t, workers[2]);
  await givenUp;
  assert.equal(workers.length, 3);
});

test("a worker that gives up isn't believed afterwards", async (t) => {
  const { reply } = await ask(new Thread(spawn), {});
  workers[0].says("started");
  workers[0].says({ failure: "RangeError: Out of memory" });
  workers[0].says({ verdict: "memory-limit" });
  await new Promise(setImmediate);
  t.mock.timers.tick(1000);
  await new Promise(setImmediate);
  workers[1].says({ ms: 3 });
  assert.deepEqual(await reply, { ms: 3 });
});

function startPacer(_, done) {
  return Object.assign(spawn(), { onmessage: done }).terminate;
}

async function startPaced(t, ms) {
  t.mock.method(performance, "now", () => Date.now());
  const { reply } = await ask(new Thread(spawn), { deadline: paced(3000, startPacer) });
  workers[0].says("started");
  for (let passed = 0; passed < ms; passed += 1000) t.mock.timers.tick(1000);
  return { reply, program: workers[0], pacer: workers[1] };
}

test("a time-out needs both the clock and the pacer's work", async (t) => {
  const { reply, program, pacer } = await startPaced(t, 2000);
  pacer.says({});
  assert.equal(program.isEnded, undefined);
  t.mock.timers.tick(1000);
  assert.equal((await reply).verdict, "time-out");
});

test("a device that is six times as slow gives a program six times its limit", async (t) => {
  const { reply, program, pacer } = await startPaced(t, 1000 + 6 * 1500);
  pacer.says({});
  t.mock.timers.tick(7999);
  assert.equal(program.isEnded, undefined);
  t.mock.timers.tick(1);
  assert.equal((await reply).verdict, "time-out");
});

test("on a busy machine a program may finish late", async (t) => {
  const { reply, program, pacer } = await startPaced(t, 8000);
  program.says({});
  assert.deepEqual([(await reply).verdict, pacer.isEnded], [undefined, true]);
});

test("if neither finishes, there is no telling", async (t) => {
  assert.equal((await (await startPaced(t, 12_000)).reply).verdict, "too-busy");
});

test("a worker's share of the processor shows in the jumps of its clock", () => {
  const shareWith = (...steps) => {
    let [time, readings] = [0, 0];
    return processorShare(() => {
      time += steps[readings++ % steps.length];
      return time;
    });
  };
  assert.equal(shareWith(0, 0, 1), 1);
  assert.equal(shareWith(1, 3), 0.25);
  assert.equal(shareWith(0, 100), 1);
});
