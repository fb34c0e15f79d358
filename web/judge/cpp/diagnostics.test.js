import assert from "node:assert/strict";
import test from "node:test";
import { errorLine, mayBeOverlooked, staticBytes } from "./diagnostics.js";

const said = `solution.cpp:3:9: warning: variable 'sum' is uninitialized when used here [-Wuninitialized]
solution.cpp:4:1: warning: unused variable 'x' [-Wunused-variable]
/usr/include/sort.h:80:2: error: invalid operands to binary expression
solution.cpp:7:5: note: in instantiation of function template specialization`;

test("an error in a template is the line's that used it", () => {
  assert.equal(errorLine(said), 7);
  assert.equal(errorLine("wasm-ld: error: undefined symbol: main"), undefined);
});

test("GCC overlooks neither a template's syntax, nor an unknown name, nor a mistake in one that is used", () => {
  assert.equal(mayBeOverlooked("solution.cpp:3:9: error: no member named 'z' in 'Point<T>'"), true);
  for (const errors of [said, "error: expected ';' after expression", "error: use of undeclared identifier 'z'"]) {
    assert.equal(mayBeOverlooked(errors), false, errors);
  }
});

test("the globals are added up", () => {
  assert.equal(staticBytes("\t.size\ta, 1600000000\n\t.size\t.L.str, 3\n\t.size\tmain, .Lend-main\n"), 1600000003);
});
