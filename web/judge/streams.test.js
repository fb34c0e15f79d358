import assert from "node:assert/strict";
import test from "node:test";
import { decode, encode } from "../bytes.js";
import { Streams } from "./streams.js";

test("the errors keep their start and their end, and say how much lies between", () => {
  const streams = new Streams({}, { maxOutput: 0, maxErrors: 8 });
  for (let i = 1000; i < 3000; i++) streams.writeError(encode(String(i)));
  const { errors, errorsCut } = streams.result({});
  assert.deepEqual([decode(errors), errorsCut], ["10002999", 7992]);
});

test("too much output is the verdict, however the program then ends", () => {
  const streams = new Streams({}, { maxOutput: 5000, maxErrors: 8 });
  streams.write(new Uint8Array(5000));
  assert.throws(() => streams.write(encode("1")));
  const { verdict, line, output } = streams.result({ verdict: "crash", line: 3 });
  assert.deepEqual([verdict, line, output.length], ["output-limit", undefined, 5000]);
});
