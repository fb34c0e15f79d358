import assert from "node:assert/strict";
import test from "node:test";
import { errorLine } from "./diagnostics.js";
import { withHeaders } from "./includes.js";
import { readIncluded, versionsOfHeader, withInlineFunctions } from "./library.js";
import { firstOwnPlace } from "./places.js";

const widen = (code) => code.replace(/(?<!long )\blong\b(?! long)/g, "long long");
const link = (code, files) => withHeaders({ code }, new Map(Object.entries(files)), widen);

const FILES = {
  "algo/all": '#include "algo/dsu.hpp"',
  "algo/dsu.hpp": "",
  "debug.h": "",
  "cp-master/ds/tree.h": '#include "../util.h"',
  "cp-master/util.h": "",
  "cp-master/a/twin.h": "",
  "cp-master/b/twin.h": "",
};

test("a program gets the headers that it names, however it spells them, and no others", () => {
  for (const [name, want] of [
    ["<algo/all>", "algo/all algo/dsu.hpp"],
    ['"../lib/debug.h"', "debug.h"],
    [String.raw`"C:\cp\Debug.h"`, "debug.h"],
    ['"lib/ds/tree.h"', "cp-master/ds/tree.h cp-master/util.h"],
    ["<util.h>", "cp-master/util.h"],
    ['"b/twin.h"', "cp-master/b/twin.h"],
    ['"twin.h"', undefined],
    ['"dsu.hpp"', undefined],
    ['"graph/tree.h"', undefined],
    ["<vector>", undefined],
  ]) {
    const paths = link(`#include ${name}`, FILES).library?.headers.map(({ path }) => path);
    assert.equal(paths?.join(" "), want, name);
  }
});

test("only a path that the compiler can't follow is rewritten, so a standard header stays the standard one", () => {
  const { code, library } = link('#include "math.h"\n#if __has_include("../a.h")', { "my/math.h": "", "a.h": "" });
  assert.equal(code, '#include "math.h"\n#if __has_include("/library/a.h")');
  assert.deepEqual(library.aliases, { "math.h": "my/math.h" });
});

/** The versions of a header, each with the line that is in doubt. */
function versions(text, code = "") {
  const [header] = link(`\n#include "a.h"\n${code}`, { "a.h": text }).library.headers;
  return versionsOfHeader(header, { code }).map(({ code, wordSize }) => [code, wordSize?.line]);
}

test("a header gets 64 bits, or else is in doubt on the line that includes it", () => {
  assert.deepEqual(versions("long a;"), [
    ["long long a;", undefined],
    ["long a;", 2],
  ]);
  const macro = "#define last(v) (v.size() - 1)";
  assert.match(versions(`long long x;\n${macro}`, "last(a);")[0][0], /__wide/);
});

test("a header for both sizes of long stays as it is", () => {
  const both = "#if _WIN32\n#endif\nlong f(long n) {}\nlong long f(long long n) {}";
  assert.deepEqual(versions(both), [[both, undefined]]);
  assert.equal(versions("#ifdef _MSC_VER\nunsigned long i;\n#else\nint i;\n#endif").length, 1);
  assert.equal(versions("#if _WIN32\n#endif\nlong f(long n) {}").length, 2);
});

test("what goes wrong in a header is on the user's line", () => {
  const said = ". /aliases/x/a.h\n.. /library/a.h\nIn file included from solution.cpp:3:\n";
  const error = "/library/a.h:2:7: error: no\n";
  const { errors, included } = readIncluded(said + error, [{ path: "a.h" }, { path: "b.h" }]);
  assert.deepEqual(included, [{ path: "a.h" }]);
  assert.equal(errors, `In file included from solution.cpp:3:\n${error}`);
  assert.equal(errorLine(`${errors}solution.cpp:9:1: error: later\n`), 3);
  assert.equal(errorLine(`${errors}solution.cpp:9:1: note: in instantiation\n`), 9);
  assert.deepEqual(firstOwnPlace("/usr/vector:1:1\n/library/a.h:4:2\nsolution.cpp:7:3\n"), {
    place: { line: 7, column: 3 },
    isDirect: false,
    within: "a.h:4",
    isInHeader: false,
  });
});

test("a header's functions become inline, and nothing else does", () => {
  for (const head of ["long long f(int a,\n  int b) {", "std::string &In::read() {"]) {
    assert.equal(withInlineFunctions(`${head}}\n${head}}`), `inline ${head}}\ninline ${head}}`);
  }
  for (const text of [
    "int main() {}",
    "int f(int);",
    "vector<int> v(9);\nint x{};",
    "template <class T> void f(T) {}",
    "else if(x) {}",
    "void *operator new(size_t n) {}",
    "/*\nint f() {}\n*/",
  ]) {
    assert.equal(withInlineFunctions(text), text);
  }
});
