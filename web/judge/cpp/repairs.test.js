import assert from "node:assert/strict";
import test from "node:test";
import { repaired, rewrites, withStandardFormats } from "./repairs.js";

/** Repairs a line whose errors are at each `^`. */
function repair(marked, message = "variable-sized object may not be initialized") {
  const parts = marked.split("^");
  const errors = parts.slice(1).map((_, i) => {
    const column = Buffer.byteLength(parts.slice(0, i + 1).join("")) + 1;
    return `solution.cpp:1:${column}: error: ${message}`;
  });
  return repaired(parts.join(""), errors.join("\n"));
}

test("an array of variable length is zeroed, whatever its length is made of", () => {
  assert.equal(repair("int cnt[^1 << k] = {0};"), "int cnt[1 << k], *__cnt = __upsolve::__zero(cnt, sizeof cnt);");
  assert.equal(
    repair("/* таблица */ ll a[^b[i]][2] = {{0}}, c[^n]{};"),
    "/* таблица */ ll a[b[i]][2], *__a = __upsolve::__zero(*a, sizeof a), c[n], *__c = __upsolve::__clear(c, sizeof c);",
  );
});

test("any other initialiser, and any other array, is left alone", () => {
  for (const line of ["int a[^n] = {1};", "int a[^n] = {0, 1};", "int a[^n] = {07};", "ZEROS(^a, n);"]) {
    assert.equal(repair(line), line.replace("^", ""));
  }
  assert.match(repair("int fixed[5] = {0}, a[^n] = {0};"), /^int fixed\[5\] = \{0\}, a\[n\], \*__a/);
});

test("macros, Cyrillic names and a declaration of several lines don't hide an array", () => {
  for (const [marked, name] of [
    ["rep(i, n) rep(j, n) cin >> g[i][j]; ll a[^n] = {0};", "a"],
    ["rep(i, n) { int a[^sz(v) + 1] = {0}; rep(j, n) a[j]++;", "a"],
    ["int счёт[^n] = {0};", "счёт"],
    ["    b[^n] = {0};", "b"],
  ]) {
    const zeroing = `, *__${name} = __upsolve::__zero(${name}, sizeof ${name})`;
    assert.equal(repair(marked), marked.replace("^", "").replace(" = {0}", zeroing));
  }
});

test("braces without an equals sign are zeroed too, and so is each array of a continued line", () => {
  assert.equal(repair("int a[^n]{};"), "int a[n], *__a = __upsolve::__clear(a, sizeof a);");
  assert.equal(repair("vector<int> g[^n]{};"), "vector<int> g[n], *__g = __upsolve::__clear(g, sizeof g);");
  assert.equal(
    repair("  b[^n][m] = {0}, c[^n] = {0};"),
    "  b[n][m], *__b = __upsolve::__zero(*b, sizeof b), c[n], *__c = __upsolve::__zero(c, sizeof c);",
  );
});

test("only the comparison that Clang names gets its const", () => {
  const [method, operands] = ["but method is not marked const", "would lose const qualifier"];
  assert.equal(
    repair("bool operator>(P o) { return 0; } bool ^operator < (const P& o) {", method),
    "bool operator>(P o) { return 0; } bool operator < (const P& o) const {",
  );
  assert.equal(
    repair("bool ^operator<(Pair<int, int> &a, P const& b)", operands),
    "bool operator<(const Pair<int, int> &a, P const& b)",
  );
  assert.equal(repair("bool ^operator==(const P& o) {", method), "bool operator==(const P& o) const {");
  assert.equal(repair("bool P::^operator<(P &o)", operands), "bool P::operator<(const P &o)");
  assert.equal(repair("friend bool ^operator>(P&, P b) // c", operands), "friend bool operator>(const P&, P b) // c");
  for (const line of ["bool ^operator<(P o) const {", "int ^size() {", "P ^operator+(P& o) {"]) {
    for (const message of [method, operands]) assert.equal(repair(line, message), line.replace("^", ""));
  }
});

test("a comparison of constants in the code's own line stays an error, as in GCC", () => {
  const code = "bool operator<(P o) {";
  const note = "solution.cpp:1:6: note: candidate function not viable: but method is not marked const";
  assert.equal(repaired(code, `solution.cpp:5:3: error: invalid operands to binary expression\n${note}`), code);
  assert.notEqual(repaired(code, `/usr/comp.h:5:3: error: invalid operands to binary expression\n${note}`), code);
});

test("main's count of arguments stays an int when int is defined as long long", () => {
  const message = "first parameter of 'main' (argument count) must be of type 'int'";
  assert.equal(repair("signed ^main(int argc, char** argv) {", message), "signed main(signed argc, char** argv) {");
});

test("Windows' formats change only within strings", () => {
  assert.equal(
    withStandardFormats('x = y%I64d; printf("%5I64d %%I64d %I64");'),
    'x = y%I64d; printf("%5lld %%I64d %I64");',
  );
});

test("each changed line is listed", () => {
  const code = "int x;\n  main() {}";
  const fixed = repaired(code, "solution.cpp:2:3: error: a type specifier is required for all declarations");
  assert.deepEqual(rewrites(code, fixed), [{ line: 2, before: "main() {}", after: "signed main() {}" }]);
});
