import assert from "node:assert/strict";
import test from "node:test";
import { Shared } from "./sharing.js";

const [edit, stop] = [{ startingMs: 30_000 }, { startingMs: 0 }];

test("work outlives a job that an edit has replaced, and ends when its last job is stopped", async () => {
  const tries = [];
  const shared = new Shared((signal, tell) => new Promise((finish) => tries.push({ signal, tell, finish })));
  const follow = () => {
    const [job, news] = [new AbortController(), []];
    return { job, news, done: shared.follow(job.signal, (step) => news.push(step)) };
  };
  follow().job.abort(edit);
  const [first, second] = [follow(), follow()];
  first.job.abort(stop);
  tries[0].tell("download");
  assert.deepEqual([tries.length, tries[0].signal.aborted, first.news, second.news], [1, false, [], ["download"]]);

  second.job.abort(stop);
  const { done } = follow();
  assert.deepEqual([tries.length, tries[0].signal.reason], [2, stop]);
  tries[1].finish();
  await done;
  assert.equal(shared.pending, undefined);
});
