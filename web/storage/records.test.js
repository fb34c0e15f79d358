import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import test from "node:test";
import { IDBFactory } from "fake-indexeddb";
import { Records } from "./records.js";

async function openTab(t) {
  const records = new Records();
  t.after(() => records.close());
  await records.open();
  return records;
}

const nextNews = (records) => new Promise((resolve) => records.watch((...news) => resolve(news)));

test.beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

test("a tab hears what another wrote, also if that was before it listened", async (t) => {
  const [writer, reader] = [await openTab(t), await openTab(t)];
  await Promise.all([writer.put({ id: "a", savedAt: 1 }), writer.put({ id: "a", savedAt: 2 })]);
  assert.deepEqual(await nextNews(reader), ["a", { id: "a", savedAt: 2 }]);
});

test("both tabs hear of a deletion", async (t) => {
  const first = await openTab(t);
  await first.put({ id: "a", savedAt: 1 });
  const second = await openTab(t);
  first.delete([{ id: "a", savedAt: 1 }]);
  for (const news of await Promise.all([nextNews(first), nextNews(second)])) assert.deepEqual(news, ["a", undefined]);
});

test("a record stays if it, or its witness, is not as it was seen", async (t) => {
  const records = await openTab(t);
  const [a, b] = [
    { id: "a", savedAt: 2 },
    { id: "b", savedAt: 2 },
  ];
  await Promise.all([records.put(a), records.put(b)]);
  await records.delete([{ ...a, savedAt: 1 }]);
  await records.delete([a, { ...b, savedAt: 1 }]);
  await records.delete([a, { id: "gone", savedAt: 2 }]);
  assert.deepEqual((await openTab(t)).take(), [a, b]);
  await records.delete([a, b]);
  assert.deepEqual((await openTab(t)).take(), [b]);
});

test("blocked storage gives no drafts, and refuses writes", async (t) => {
  globalThis.indexedDB = undefined;
  const records = await openTab(t);
  assert.equal(records.take(), null);
  await assert.rejects(records.put({ id: "a", savedAt: 1 }));
});

test("drafts still come if the database opens only after the page has started", async (t) => {
  const draft = { id: "a", savedAt: 1 };
  await (await openTab(t)).put(draft);
  t.mock.timers.enable({ apis: ["setInterval"] });
  const opening = openTab(t);
  t.mock.timers.tick(60_000);
  const records = await opening;
  assert.equal(records.take(), null);
  assert.deepEqual(await nextNews(records), ["a", draft]);
});

test("a slow reading of the drafts is waited for", async (t) => {
  const draft = { id: "a", savedAt: 1 };
  await (await openTab(t)).put(draft);
  t.mock.timers.enable({ apis: ["setInterval"] });
  const { getAll } = IDBObjectStore.prototype;
  t.mock.method(IDBObjectStore.prototype, "getAll", function () {
    queueMicrotask(() => t.mock.timers.tick(30_000));
    return getAll.call(this);
  });
  assert.deepEqual((await openTab(t)).take(), [draft]);
});
