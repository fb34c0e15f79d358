import assert from "node:assert/strict";
import test from "node:test";
import { misformattedLine, versionsOf, withWideSizes } from "./widening.js";

test("a size in a difference or a product gets 64 bits", () => {
  for (const [before, after] of [
    ["i>v.size() - 1", "i>W(v.size()) - 1"],
    ["n * g[a[i]].size() + k - p->s.length()", "n * W(g[a[i]].size()) + k - W(p->s.length())"],
    ["std::size_t h;", "__upsolve::size64 h;"],
    ["0uz - 1'0ZU * 0xFz + quiz", "0uLL - 1'0LLU * 0xFLL + quiz"],
    ['printf("%5zu %%zu", v.size() - 1, a %zu);', 'printf("%5llu %%zu", W(v.size()) - 1, a %zu);'],
  ]) {
    assert.equal(withWideSizes(before), after.replaceAll("W", "__upsolve::__wide"));
  }
});

test("any other keeps its type", () => {
  for (const code of [
    "i < v.size(); (int)v.size() - 1; f(x).v.size() - 1;",
    'puts("v.size() - 1"); // size_t',
    'puts("1z %zu");',
  ]) {
    assert.equal(withWideSizes(code), code);
  }
});

test("the truest version is in no doubt, and the code itself comes last", () => {
  assert.deepEqual(versionsOf("int a;", "int a;", false), [{ code: "int a;" }]);
  assert.deepEqual(versionsOf("long a;", "long long a;", true), [{ code: "long a;" }]);
  assert.deepEqual(versionsOf("\nlong a;", "\nlong long a;", false), [
    { code: "\nlong long a;" },
    { code: "\nlong a;", wordSize: { line: 2, needsLargeInput: true } },
  ]);
});

test("a generator's results have 64 bits only on Linux", () => {
  const code = "std::mt19937 a; mt19937_64 b; minstd_rand0 c; // mt19937";
  const linux = "std::__wide_mt19937 a; mt19937_64 b; __wide_minstd_rand0 c; // mt19937";
  assert.deepEqual(versionsOf(code, code, true), [{ code }]);
  assert.deepEqual(versionsOf(code, code, false), [
    { code: linux },
    { code, wordSize: { line: 1, needsLargeInput: true } },
  ]);
});

test("a name that ends like a size's suffix raises no doubt", () => {
  const lineFor = (/** @type {string} */ code) => versionsOf(code, code, false)[0].wordSize?.line;
  assert.equal(lineFor("if (at != string::npos) p1z = 0;"), undefined);
  assert.equal(lineFor("if (at != string::npos) p = 10uz;"), 1);
});

test("a hash table is in doubt only if its hashes aren't the judge's", () => {
  for (const [use, line] of [
    ["gp_hash_table<string, int, hash<string>> t;", 2],
    ["cc_hash_table<P, int, H> t;\nreturn hash<long long>{}(p.x);", 3],
    ["gp_hash_table<string, int> t; gp_hash_table<long long, int, hash<long long>> u;", undefined],
    ["gp_hash_table<P, int> t; template <> struct tr1::hash<P> {", undefined],
    ["template <class K> using unused = gp_hash_table<K, int>; hash<string> h;", undefined],
  ]) {
    const code = `\n${use}`;
    assert.equal(versionsOf(code, code, false)[0].wordSize?.line, line, use);
  }
});

test("only a format that a judge's sizes would mend is noticed", () => {
  /** @type {(format: string, given: string) => number} */
  const lineFor = (format, given) =>
    misformattedLine(`solution.cpp:4:9: warning: format specifies type ${format} but the argument has type ${given}`);
  assert.equal(lineFor("'long long'", "'size_type' (aka 'unsigned long')"), 4);
  assert.equal(lineFor("'long *'", "'long long *'"), 4);
  assert.equal(lineFor("'int'", "'size_type' (aka 'unsigned long')"), 0);
  assert.equal(lineFor("'int'", "'long long'"), 0);
});

test("where npos may be, sizes keep their type and their doubt", () => {
  for (const use of [
    "size_t p; p = s.find(c); if (p == -1) {}",
    "size_t p = s.rfind(c), q = p; if (q == -1) {}",
    "size_t p = -1; if (p != string::npos) {}",
  ]) {
    const code = `string s; size_t h = h * 31;\n${use}`;
    assert.deepEqual(versionsOf(code, code, false), [{ code, wordSize: { line: 1, needsLargeInput: false } }]);
  }
  const ofSet = "set<string> s; size_t h = h * 31; if (s.find(x) != s.end()) {}";
  assert.deepEqual(versionsOf(ofSet, ofSet, false)[0], { code: withWideSizes(ofSet) });
});

test("npos in a long long is in doubt, unless it meets only npos", () => {
  for (const [use, line] of [
    ["long long p = s.find(c); if (p == -1) {}", 2],
    ["typedef long long ll;\nll n, p; p = s.find(c); cout << p;", 3],
    ["#define int long long\nint p = s.find(c); if (p < 0) {}", 3],
    ["long long p = s.find(c); if (p != string::npos) {}", undefined],
    ["long long n; int p = s.find(c); if (p == -1) {}", undefined],
    ["map<string, long long> m; auto p = m.find(s);", undefined],
  ]) {
    const code = `string s;\n${use}`;
    assert.equal(versionsOf(code, code, false)[0].wordSize?.line, line, use);
  }
});
