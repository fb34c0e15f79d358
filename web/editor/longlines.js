// CodeMirror draws nothing of a line past two million pixels, so a text with such a line is wrapped.
// Other texts aren't: wrapping doubles the time that a key takes in a long line.
import { EditorView } from "@codemirror/view";

// In characters, each of up to 20 pixels.
const LONGEST_UNWRAPPED = 100_000;

/** @param {import("@codemirror/state").Text} text */
function hasLongLine(text) {
  if (text.length <= LONGEST_UNWRAPPED) return false;
  for (const line of text.iterLines()) if (line.length > LONGEST_UNWRAPPED) return true;
  return false;
}

export const wrapLongLines = [
  EditorView.contentAttributes.compute(["doc"], ({ doc }) => ({ class: hasLongLine(doc) ? "cm-lineWrapping" : "" })),
  EditorView.theme({
    // Laid out faster than CodeMirror's own break-spaces.
    ".cm-content.cm-lineWrapping": { whiteSpace: "pre-wrap", wordBreak: "normal" },
    // The line numbers go by an estimate of such a line's height, and would scroll on past the text's end.
    ".cm-gutters:has(~ .cm-lineWrapping)": { display: "none !important" },
  }),
];
