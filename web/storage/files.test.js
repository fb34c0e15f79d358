import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import test from "node:test";
import { openFiles } from "./files.js";

globalThis.self = globalThis; // with no Cache API, as on plain http

test("files are kept in the database until they are deleted", async () => {
  const writer = await openFiles("runtimes");
  await Promise.all([writer.put("a", new Blob(["first"])), writer.put("b", new Blob(["second"]))]);
  await writer.delete("a");

  const reader = await openFiles("runtimes");
  assert.deepEqual(await reader.addresses(), ["b"]);
  assert.equal(await (await reader.get("b")).text(), "second");
  assert.equal(await reader.get("a"), undefined);
});

test("blocked storage keeps nothing, and no call fails", async () => {
  globalThis.indexedDB = undefined;
  const files = await openFiles("runtimes");
  await files.put("a", new Blob(["lost"]));
  assert.deepEqual([files.isKept, await files.addresses(), await files.get("a")], [false, [], undefined]);
});
