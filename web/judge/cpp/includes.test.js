import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import test from "node:test";
import { errorLine } from "./diagnostics.js";
import { withHeaders } from "./includes.js";
import { readIncluded, versionsOfHeader, withInlineFunctions } from "./library.js";
import { firstOwnPlace } from "./places.js";

const widen = (code) => code.replace(/(?<!long )\blong\b(?! long)/g, "long long");
const link = (code, files, isLocal) => withHeaders({ code, isLocal }, new Map(Object.entries(files)), widen);
const pathsFor = (code, files) =>
  link(code, files)
    .library?.headers.map(({ path }) => path)
    .join(" ");

const FILES = {
  "algo/all": '#include "algo/dsu.hpp"',
  "algo/dsu.hpp": "",
  "debug.h": "",
  "cp-master/ds/tree.h": '#include "../util.h"',
  "cp-master/util.h": "",
  "cp-master/a/twin.h": "int a;",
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
  const files = { "my/math.h": "", "a.h": "" };
  const { code, library } = link('#include "math.h"\n#if __has_include("../a.h")', files, true);
  assert.equal(code, '#include "math.h"\n#if __has_include("/library/a.h")');
  assert.deepEqual(library.aliases, { "math.h": "my/math.h" });
});

test("a header of the same name doesn't stand in for another", () => {
  for (const [name, files, want] of [
    ["<atcoder/dsu.hpp>", { "dsu.hpp": "struct dsu;", "mine/dsu.hpp": "" }, undefined],
    ["<atcoder/dsu.hpp>", { "dsu.hpp": "namespace atcoder {}" }, "dsu.hpp"],
    ['"rational.hpp"', { "b/boost/rational.hpp": "" }, undefined],
    ["<atcoder/dsu>", { "cp/atcoder/dsu": "", "cp/a.h": '#include "cp/b.h"' }, "cp/atcoder/dsu"],
    ['"Point.h"', { "m/point.h": "int a;", "m/Point.h": "int b;" }, "m/Point.h"],
    ['"copy.h"', { "m/a/copy.h": "int a;", "m/b/copy.h": "int a;" }, "m/a/copy.h"],
    [String.raw`<bits\stdc++.h>`, { "m/bits/stdc++.h": "" }, undefined],
  ]) {
    assert.equal(pathsFor(`#include ${name}`, files), want, name);
  }
});

test("no header of this runtime's stands in for the user's", () => {
  for (const name of readdirSync(new URL(".", import.meta.url)).filter((name) => name.endsWith(".h"))) {
    assert.equal(link(`#include "${name}"`, { [name]: "" }).code, `#include "/library/${name}"`);
  }
});

test("in a search, __has_include finds only what a judge has", () => {
  const files = { "debug.h": "", "atcoder/all": "", "testlib.h": "" };
  assert.match(link('#if __has_include("debug.h")', files).code, /"\/absent\//);
  for (const [name, isLocal] of [["debug.h", true], ["atcoder/all"], ["testlib.h"]]) {
    assert.equal(link(`#if __has_include(<${name}>)`, files, isLocal).library.aliases[name], name);
  }
});

test("a header may be named by a macro, and Boost goes whole and as it is", () => {
  const files = { "a.h": "#include NEXT", "b.h": "", "boost/a.hpp": "long a;", "boost/b.hpp": "" };
  assert.equal(pathsFor('#define NEXT "b.h"\n#include "a.h"', files), "b.h a.h");
  assert.equal(pathsFor('#define TEXT "b.h"', files), undefined);
  assert.deepEqual(link("#include <boost/a.hpp>", files).library.headers, [
    { path: "boost/a.hpp", line: 1, text: "long a;" },
    { path: "boost/b.hpp", line: 1, text: "" },
  ]);
});

test("only the lines for MSVC are left out", () => {
  const text = "#ifdef _MSC_VER\nint a;\n  #else\nint b;\n#endif";
  assert.equal(link('#include "a.h"', { "a.h": text }).library.headers[0].text, text.replace("int a;", ""));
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
    'auto s = R"(\nint f() {}\n)";',
  ]) {
    assert.equal(withInlineFunctions(text), text);
  }
});
