import assert from "node:assert/strict";
import test from "node:test";
import { ownNamesIn } from "./ownnames.js";

const POW = "ll pow(ll a, ll n) { return n ? a * pow(a, n - 1) : 1; }";

test("a function is the code's own however it is laid out", () => {
  for (const code of [
    `  ${POW}`,
    "long long\npow(ll a,\n    ll n)\n{",
    "ll pow(ll a, ll n, ll m = (1LL << 62)) {",
    "auto pow(ll a, ll n) -> ll {",
    `// #include <cmath>\n${POW}`,
    `#include <iostream> // not <cmath> or bits/stdc++.h\n#include "my_math.h"\n${POW}`,
  ]) {
    assert.deepEqual(ownNamesIn(code), ["pow"], code);
  }
  assert.deepEqual(ownNamesIn("int log2(ll x) {} ll sqrt(ll x) {} ll gcd(ll a, ll b) {}"), ["log2", "sqrt", "gcd"]);
});

test("it stays beside the library's if the code includes that, or only calls it", () => {
  for (const header of ["<cmath>", '"math.h"', "<bits/stdc++.h>", "<ext/pb_ds/assoc_container.hpp>"]) {
    assert.deepEqual(ownNamesIn(`#include ${header}\n${POW}`), [], header);
  }
  assert.deepEqual(ownNamesIn("#include <random>\nll lcm(ll a, ll b) {}"), []);
  assert.deepEqual(ownNamesIn("int main() { while (i < sqrt(n)) { return pow(2, 3); } }"), []);
});
