import assert from "node:assert/strict";
import { test } from "node:test";
import { commonPrefix, decode, encode } from "./bytes.js";

test("a text keeps its characters, and gets LF line ends", () => {
  assert.equal(decode(encode("\ufeffя\r\n2\r3")), "\ufeffя\n2\n3");
  assert.deepEqual([...encode("1\r\n")], [49, 10]);
});

test("the common prefix ends at the first difference, or with the shorter text", () => {
  assert.equal(commonPrefix(encode("1 2 3"), encode("1 3 3")), 2);
  assert.equal(commonPrefix(encode("-1 2 3 4 5").subarray(1), encode("1 2 3 5 5")), 6);
  assert.equal(commonPrefix(encode("1 2"), encode("1 2 3")), 3);
  assert.equal(commonPrefix(encode(""), encode("1")), 0);
});
