// What the editor adds for code.
import { indentLess, indentMore } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { highlightActiveLineGutter, keymap } from "@codemirror/view";
import { indentUnitOf } from "../box/edits.js";
import { Language } from "../judge/names.js";
import { colours } from "./theme.js";

/** @type {import("@codemirror/state").StateCommand} */
export function indent({ state, dispatch }) {
  if (!state.selection.main.empty) return indentMore({ state, dispatch });
  dispatch(state.update(state.replaceSelection(state.facet(indentUnit)), { scrollIntoView: true, userEvent: "input" }));
  return true;
}

/**
 * A grammar is in this script, but is unpacked only when asked for: a long input needs none.
 * @param {string} language
 */
async function grammarOf(language) {
  if (language === "format") return [];
  if (language === Language.python) return (await import("@codemirror/lang-python")).pythonLanguage;
  return (await import("@codemirror/lang-cpp")).cppLanguage;
}

/**
 * @param {string} language
 * @returns {Promise<import("@codemirror/state").Extension>}
 */
export async function codeEditing(language) {
  return [
    await grammarOf(language),
    syntaxHighlighting(colours),
    bracketMatching(),
    highlightActiveLineGutter(),
    indentOnInput(),
    indentUnit.compute(["doc"], ({ doc }) => indentUnitOf(doc.sliceString(0, 10_000))),
    keymap.of([{ key: "Tab", run: indent, shift: indentLess }]),
  ];
}
