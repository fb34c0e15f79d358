import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { insertNewlineAndIndent } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import russian from "../../translations/ru/editor.json" with { type: "json" };
import { codeEditing, indent } from "./code.js";

async function after(command, language, doc, selection = { anchor: doc.length }) {
  let state = EditorState.create({ doc, selection, extensions: await codeEditing(language) });
  command({
    state,
    dispatch(transaction) {
      state = transaction.state;
    },
  });
  return state.doc.toString();
}

test("Tab indents at the caret, or else the selected lines", async () => {
  assert.equal(await after(indent, "cpp", "int x;"), "int x;    ");
  assert.equal(await after(indent, "cpp", "a\nb", { anchor: 0, head: 3 }), "    a\n    b");
});

test("a new line is indented as the code is", async () => {
  assert.equal(await after(insertNewlineAndIndent, "python", "def f():\n\tif x:"), "def f():\n\tif x:\n\t\t");
  assert.equal(
    await after(insertNewlineAndIndent, "cpp", "int main() {\n  for (;;) {"),
    "int main() {\n  for (;;) {\n    ",
  );
});

test("every phrase of CodeMirror's that we use is in Russian", () => {
  const phrases = ["search", "view", "commands"].flatMap((name) => {
    const source = readFileSync(new URL(import.meta.resolve(`@codemirror/${name}`)), "utf8");
    return [...source.matchAll(/phrase\((?:view, )?"([^"]+)"/g)].map((match) => match[1]);
  });
  assert.deepEqual(new Set(Object.keys(russian)), new Set(phrases));
});
