import assert from "node:assert/strict";
import test from "node:test";
import { firstAttempt, nextAttempt } from "./attempts.js";

/**
 * @param {string} code
 * @param {string} error that no attempt mends
 * @returns {string[]} what each attempt changes
 */
function changes(code, error) {
  const changed = [];
  for (let last = firstAttempt(code, false); ; ) {
    const next = nextAttempt(last, `solution.cpp:1:1: error: ${error}`);
    if (!next) return changed;
    changed.push(
      ...Object.entries(next)
        .filter(([name, value]) => Reflect.get(last, name) !== value)
        .map(String),
    );
    last = next;
  }
}

const ALL = "#include <bits/stdc++.h>\n";

test("an ordinary error stands at once", () => {
  assert.deepEqual(changes(`${ALL}int a[f(1, 2)]; // try`, "no viable overloaded operator[] for type 'P'"), []);
  assert.deepEqual(changes(`${ALL}int count;`, "reference to 'count' is ambiguous"), []);
});

test("what C++23 broke is tried as C++20, once", () => {
  for (const [code, error] of [
    ["bool unreachable;", "reference to 'unreachable' is ambiguous"],
    ["a[i, j]", "type 'int[5]' does not provide a subscript operator"],
    ["string f() { return 0; }", "deleted function\n 1 | basic_string(nullptr_t) = delete;"],
  ]) {
    assert.deepEqual(changes(ALL + code, error), ["isCpp20,true"], code);
  }
});

test("a clash with a header that the code didn't ask for drops the header first", () => {
  assert.deepEqual(changes("int queue;", "reference to 'queue' is ambiguous"), ["usesHeader,false", "isCpp20,true"]);
});

test("a header that isn't precompiled comes when it is missed", () => {
  assert.deepEqual(changes(ALL, "no template named 'flat_multiset'"), ["lateHeaders,flat_set"]);
  assert.deepEqual(changes(ALL, "unknown type name '__uint64_t'"), ["lateHeaders,linux_types.h"]);
  assert.deepEqual(changes(ALL, "use of undeclared identifier 'println'"), ["lateHeaders,print.h"]);
});

test("the code's own pow is kept apart from one that it doesn't include", () => {
  const pow = "long long pow(long long a, long long n)\n{ return n ? a * pow(a, n - 1) : 1; }";
  assert.deepEqual(firstAttempt(`#include "my_math.hpp"\n${pow}`, false).ownNames, ["pow"]);
  for (const code of [`#include <cmath>\n${pow}`, `${ALL}\n${pow}`, "int main() { return pow(2, 3); }"]) {
    assert.deepEqual(firstAttempt(code, false).ownNames, []);
  }
  assert.deepEqual(changes(pow, "no member named '__own_pow' in namespace 'std'"), ["ownNames,"]);
  assert.deepEqual(changes(`${pow} int log2(ll x) {}`, "no member named '__own_pow'"), ["ownNames,log2"]);
  assert.deepEqual(changes(`${pow} int main() try {`, "expected function body"), ["hidesTries,true"]);
});

test("try blocks that can't be counted are hidden", () => {
  assert.deepEqual(changes("int main() try {", "expected function body"), ["hidesTries,true"]);
  assert.equal(firstAttempt("task f() { co_return; }", false).hidesTries, true);
});

test("an unoptimised program isn't compiled in slower ways for the errors of its edits", () => {
  const [attempt, errors] = [firstAttempt("auto [a, b] = p;", false), "error: subscripted value is not an array"];
  assert.equal(nextAttempt(attempt, errors).isCpp20, true);
  assert.equal(nextAttempt({ ...attempt, isUnoptimised: true }, errors), undefined);
});
