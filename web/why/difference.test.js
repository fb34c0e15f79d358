import assert from "node:assert/strict";
import { test } from "node:test";
import { rowsOf } from "./difference.js";

const shown = (code, line, ...rows) =>
  rowsOf(code, { line, rows })
    .map(({ sign, line, parts: [start, changed, end] }) => `${line}${sign}${start}${changed && `«${changed}»`}${end}`)
    .join("|");

test("a changed line has its tokens marked, between its neighbours", () => {
  assert.equal(
    shown("a\nb\nif сумма < n1:\nc\nd\n", 3, "-if сумма < n1:", "+if сумма <= n1:"),
    "2 b|3-if сумма «<» n1:|3+if сумма «<=» n1:|4 c",
  );
  assert.equal(
    shown("f(n1)\ng(0)", 1, "-f(n1)", "-g(0)", "+f(n2 + 1)", "+g(1)"),
    "1-f(«n1»)|2-g(«0»)|1+f(«n2 + 1»)|2+g(«1»)",
  );
});

test("the margin that all rows have is left out, and a change of margin is marked", () => {
  assert.equal(shown("      s += x\n      f(s)\n", 2, "-      f(s)", "+    f(s)"), "1   s += x|2-«  »f(s)|2+f(s)");
});

test("a line that is added, removed or moved is marked only as a whole", () => {
  assert.equal(shown("a\nc", 1, " a", "+b"), "1 a|2+b|2 c");
  assert.equal(shown("a\nb\nc", 2, "-b"), "1 a|2-b|3 c");
  assert.equal(shown("s = 0\nloop\nadd", 1, "-s = 0", " loop", "+s = 0"), "1-s = 0|2 loop|2+s = 0|3 add");
});
