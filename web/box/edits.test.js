import assert from "node:assert/strict";
import test from "node:test";
import { decode, encode } from "../bytes.js";
import { changed, indentUnitOf, isCharacter, isCommand, removedLength, replacesMost } from "./edits.js";
import { Waiting } from "./surfaces.js";

test("what an edit removed is what lies between the common start and end", () => {
  assert.equal(removedLength("1 2 3", "1 2 3 4"), 0);
  assert.equal(removedLength("1 22 3", "1 5 3"), 2);
  assert.equal(removedLength("5 5 5", "5 5"), 2);
  assert.equal(removedLength("abc", ""), 3);
});

test("deleting most of a text makes a new one, and deleting its last character doesn't", () => {
  assert.equal(replacesMost(10, 10), true);
  assert.equal(replacesMost(6, 10), true);
  assert.equal(replacesMost(5, 10), false);
  assert.equal(replacesMost(1, 1), false);
});

test("code keeps its own indentation", () => {
  assert.equal(indentUnitOf("if x:\n\tpass"), "\t");
  assert.equal(indentUnitOf("/*\n * note\n */\nint main() {\n  f();\n    g();"), "  ");
  assert.equal(indentUnitOf("def f():\n  \n    pass"), "    ");
  assert.equal(indentUnitOf(""), "    ");
});

test("a text becomes UTF-8 with LF line ends, and keeps its byte-order mark", () => {
  assert.equal(decode(encode("\ufeffВвод 😀\r\n1\r2\n")), "\ufeffВвод 😀\n1\n2\n");
  assert.equal(encode("1\r\n").length, 2);
});

test("the edits made while the editor loads lead from the first text to the present one", () => {
  const area = { setAttribute() {}, removeAttribute() {}, setSelectionRange() {} };
  const waiting = new Waiting(area, "3 1\n");
  waiting.apply({ from: 4, to: 4, insert: "5 5 5" });
  waiting.apply({ from: 0, to: 1, insert: "30" });
  assert.equal(waiting.text(), "30 1\n5 5 5");
  assert.equal(waiting.changes.reduce(changed, waiting.start), waiting.text());
  assert.deepEqual(waiting.selection(), { from: 2, to: 2 });
  assert.equal(area.value, "30 1\n5 5 5");
  assert.equal(area.readOnly, true);
  waiting.remove();
  assert.equal(area.readOnly, false);
});

test("keys are told from the browser's own shortcuts", () => {
  const kindOf = (key, modifiers) => [isCharacter, isCommand].findIndex((is) => is({ key, ...modifiers }));
  assert.deepEqual([kindOf("7"), kindOf("End", { ctrlKey: true }), kindOf("a", { metaKey: true })], [0, 1, 1]);
  assert.deepEqual(
    [kindOf("v", { ctrlKey: true }), kindOf("ArrowLeft", { altKey: true }), kindOf("Tab")],
    [-1, -1, -1],
  );
});
