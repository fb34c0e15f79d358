import assert from "node:assert/strict";
import { test } from "node:test";
import { hasChange, layoutOf, slotsOf, tableOf, textOf } from "./trace-layout.js";

const list = (...items) => ({ kind: "list", items });
const text = (text) => ({ kind: "text", text });
const mapOf = (size) => ({ kind: "map", keys: Array(size).fill("1"), items: Array(size).fill("2") });
const pair = { kind: "tuple", items: ["1", {}] };

test("each shape has its layout", () => {
  const layouts = {
    line: [{}, text("x".repeat(99)), pair, { kind: "list" }, mapOf(2)],
    cells: [list("1", "2"), list(pair, pair), list(text("a"), text("b")), mapOf(20)],
    table: [list(list("1"), { kind: "list" })],
    rows: [list(text("#."), text(".#")), list(list(list("1"))), list({ kind: "list" }, { kind: "list" })],
  };
  for (const [layout, values] of Object.entries(layouts)) {
    for (const value of values) assert.equal(layoutOf(value), layout, textOf(value));
  }
});

test("a value on one line", () => {
  assert.equal(textOf(pair), "(1, ?)");
  assert.equal(textOf({ kind: "struct", type: "Edge", keys: ["to"], items: [text('"')] }), 'Edge(to: "\\"")');
  assert.equal(textOf({ kind: "text" }), '""');
});

test("a list that is cut keeps its true indices", () => {
  const slots = slotsOf({ ...list("5", "6", "7"), at: [0, 1, 70], len: 99 });
  assert.deepEqual(
    slots.map((slot) => slot?.label),
    ["0", "1", undefined, "70", undefined],
  );
});

test("a table tells a cell that is out of sight from one that isn't there", () => {
  const { columns, rows } = tableOf(list({ ...list("1", "2"), at: [0, 7], len: 9 }, list("3", "4")));
  assert.deepEqual(columns, [0, 1, null, 7, null]);
  assert.deepEqual(
    rows.map((row) => row.cells.map((cell) => cell.text ?? cell).join(" ")),
    ["1 cut cut 2 cut", "3 4 absent absent absent"],
  );
});

test("a change is found at any depth", () => {
  assert.equal(hasChange(list(list("1", { kind: "plain", text: "2", isChanged: true }))), true);
  assert.equal(hasChange(list(list("1"))), false);
});
