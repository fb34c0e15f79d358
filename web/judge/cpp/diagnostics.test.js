import assert from "node:assert/strict";
import test from "node:test";
import { errorLine, staticBytes } from "./diagnostics.js";

const said = `solution.cpp:3:9: warning: variable 'sum' is uninitialized when used here [-Wuninitialized]
solution.cpp:4:1: warning: unused variable 'x' [-Wunused-variable]
/usr/include/sort.h:80:2: error: invalid operands to binary expression
solution.cpp:7:5: note: in instantiation of function template specialization`;

test("an error in a template is the line's that used it", () => {
  assert.equal(errorLine(said), 7);
  assert.equal(errorLine("wasm-ld: error: undefined symbol: main"), undefined);
});

test("the globals are added up", () => {
  assert.equal(staticBytes("\t.size\ta, 1600000000\n\t.size\t.L.str, 3\n\t.size\tmain, .Lend-main\n"), 1600000003);
});
