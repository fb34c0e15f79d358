import assert from "node:assert/strict";
import test from "node:test";
import { LEAVING_MS, NOTE_MS, Shown } from "./shown.js";

class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

let now;

test.beforeEach((t) => {
  now = 0;
  t.mock.method(Date, "now", () => now);
  Object.assign(globalThis, { localStorage: new MemoryStorage(), sessionStorage: new MemoryStorage() });
});

test("a tab knows what the others show now, and not its own", () => {
  const [tab, other] = [new Shown(), new Shown()];
  tab.set("input/sport", "a");
  tab.set("code/sport", "b");
  tab.set("input/sport", "c");
  assert.equal(other.elsewhere(), "c b");
  assert.equal(tab.elsewhere(), "");
  assert.equal(sessionStorage["upsolve.v1.input/sport"], "c");
});

test("a note runs out soon after its tab leaves, and in the end without that", () => {
  for (const [leave, lifeMs] of [
    [(tab) => tab.leave(), LEAVING_MS],
    [() => {}, NOTE_MS],
  ]) {
    const [tab, other] = [new Shown(), new Shown()];
    tab.set("input/sport", "a");
    leave(tab);
    now += lifeMs - 1;
    assert.equal(other.elsewhere(), "a");
    now += 1;
    assert.equal(other.elsewhere(), "");
    assert.deepEqual(Object.keys(localStorage), []);
  }
});

test("blocked storage notes nothing", () => {
  Object.assign(globalThis, { localStorage: undefined, sessionStorage: undefined });
  const tab = new Shown();
  tab.set("input/sport", "a");
  assert.equal(tab.get("input/sport") + tab.elsewhere(), "");
});
