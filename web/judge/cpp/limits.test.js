import assert from "node:assert/strict";
import test from "node:test";
import { limitBehind, missingHeader, wordSizeUse } from "./limits.js";

test("a variable named as a function of the library is not the code's fault", () => {
  assert.equal(limitBehind("wasm-ld: error: symbol type mismatch: read", "int read;"), "library");
  assert.equal(limitBehind("wasm-ld: error: undefined symbol: solve()", "void solve();"), undefined);
});

test("what only GCC has is a limit, and a slip of the pen is not", () => {
  for (const [error, limit] of [
    ["no member named 'enumerate' in namespace 'std::ranges::views'", "library"],
    ["no member named 'fold_right' in namespace 'std::ranges'", "library"],
    ["unknown type name '__m256i'", "library"],
    ["use of undeclared identifier '_pext_u64'", "library"],
    ["no template named 'rope'", "library"],
    ["use of undeclared identifier 'M_PIl'", "library"],
    ["unknown type name '_Float128'", "library"],
    ["unknown type name '_Bit_reference'", "library"],
    ["unknown type name 'jmp_buf'", "library"],
    ["use of undeclared identifier '__builtin_mul_overflow_p'", "library"],
    ["calling a private constructor of class 'std::__wrap_iter<int *>'", "library"],
    ["no member named '_M_node' in 'std::__tree_const_iterator<int>'", "library"],
    ["unknown type name 'ulong'; did you mean 'long'?", "library"],
    ["use of undeclared identifier 'pairing_heap_tag'", "pb_ds"],
    ["no member named 'm_p_nd' in '__upsolve::pb_ds::node_iterator<int>'", "pb_ds"],
    ["use of undeclared identifier 'stride'", undefined],
    ["use of undeclared identifier 'power'", undefined],
    ["use of undeclared identifier 'trie'", undefined],
  ]) {
    assert.equal(limitBehind(`solution.cpp:1:1: error: ${error}`, ""), limit, error);
  }
  assert.equal(limitBehind("error: use of undeclared identifier 'power'", "#include <ext/numeric>"), "library");
  assert.equal(limitBehind("error: no template named 'trie'", "using namespace __gnu_pbds;"), "pb_ds");
});

test("GCC works out a call of a mathematical function while it compiles", () => {
  const error = "error: constexpr variable 'PI' must be initialized by a constant expression";
  assert.equal(limitBehind(error, "constexpr double PI = acos(-1);"), "library");
  assert.equal(limitBehind(error, "constexpr double PI = n * 2;"), undefined);
  const global = "error: variable length array declaration not allowed at file scope";
  assert.equal(limitBehind(global, "int a[(int)pow(10, 3)];"), "library");
  assert.equal(limitBehind(global, "#define K (int)sqrt(N)\nint a[K];"), "library");
  assert.equal(limitBehind(global, "int n, a[n]; int main() { a[0] = sqrt(n); }"), undefined);
});

test("what GCC's library takes and this one refuses is a limit", () => {
  const array = "construct_at.h:38:10: error: cannot initialize return object of type 'int *[2]' with an rvalue";
  assert.equal(limitBehind(array, "vector<int[2]> next(n);"), "library");
  const clocks = "error: no viable conversion from 'time_point<steady_clock>' to 'time_point<system_clock>'";
  assert.equal(limitBehind(clocks, "system_clock::time_point t = high_resolution_clock::now();"), "library");
  assert.equal(limitBehind(clocks, "system_clock::time_point t = steady_clock::now();"), undefined);
});

test("a clash with what only the page declares is a limit", () => {
  const clash = "error: reference to 'tree' is ambiguous\nnote: candidate found by name lookup is '__gnu_pbds::tree'";
  assert.equal(limitBehind(clash, "#include <ext/pb_ds/priority_queue.hpp>"), "pb_ds");
  assert.equal(limitBehind(clash, "#include <ext/pb_ds/assoc_container.hpp>"), undefined);
  const unresolved =
    "error: variable 'f' with type 'auto' has incompatible initializer of type '<overloaded function type>'";
  assert.equal(limitBehind(`${unresolved}\n 1 | auto f = printf;`, ""), "library");
  assert.equal(limitBehind(`${unresolved}\n 1 | auto f = abs; printf("");`, ""), undefined);
});

test("a missing header is named", () => {
  const errors = `solution.cpp:1:10: fatal error: 'debug.h' file not found\n    1 | #include "debug.h"`;
  assert.deepEqual(missingHeader(errors), { name: "debug.h", isQuoted: true });
  assert.equal(missingHeader("solution.cpp:1:1: error: unknown type name 'in'"), undefined);
});

test("a long that nothing uses explains nothing", () => {
  for (const code of [
    "typedef unsigned long ul;\ntypedef vector<ul> list;\nusing word = long;\n#define L long\nint main() {}",
    '// a long way\nint main() { puts("long"); long long a; long double b; long long int c; }',
    "int main() { for (size_t i = 0; i < v.size(); i++) cout << v[i]; }",
    "typedef unsigned long uint64_t;\ntypedef long *pointer;",
    "typedef long long ll;\nint main() { int last = v.size() - 1; }",
  ]) {
    assert.equal(wordSizeUse(code), undefined, code);
  }
});

test("a long that is used matters on large inputs, or with a large constant", () => {
  assert.deepEqual(wordSizeUse("int n;\ntypedef long word;\nword sum;"), { line: 2, needsLargeInput: true });
  assert.deepEqual(wordSizeUse("long best = 1e18;"), { line: 1, needsLargeInput: false });
});

test("what wraps round matters on any input", () => {
  for (const code of [
    "long long i = v.size() - 1;",
    "size_t hash = h * 31 + c;",
    "auto x = 1L << k;",
    "unsigned long h;",
  ]) {
    assert.deepEqual(wordSizeUse(code), { line: 1, needsLargeInput: false }, code);
  }
});

test("x86 assembly, `class` for `typename` and a computed include are not the code's fault", () => {
  const typedef =
    "a.cpp:9:3: error: typedef 'iterator' cannot be referenced with the 'class' specifier\n 9 | x\n | ^\n";
  for (const errors of [
    "a.cpp:6:2: error: invalid output constraint '=a' in asm",
    `${typedef}a.cpp:12:3: note: in instantiation of function template`,
    "a.cpp:1:10: fatal error: 'a.h' file not found\n    1 | #include NAME(a.h)",
  ]) {
    assert.equal(limitBehind(errors, ""), "library", errors);
  }
  assert.equal(limitBehind(`${typedef}map:9:3: note: declared here`, ""), undefined);
});
