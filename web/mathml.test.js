import assert from "node:assert/strict";
import { test } from "node:test";
import { isDrawable } from "./mathml.js";

test("a formula may not take for ever, or make an id", () => {
  for (const tex of [
    "\\cancelto{a}{b}",
    "\\def\\a#1{\\a{#1#1}}\\a b",
    "\\newcommand{\\a}{b}",
    "x\\label{answer}",
    "x".repeat(9999),
  ]) {
    assert.equal(isDrawable(tex), false, tex);
  }
  for (const tex of ["\\left(1 \\le n\\right)", "\\deg v"]) assert.equal(isDrawable(tex), true, tex);
});
