// The editor's looks. Every colour is one of the page's variables, so light and dark follow the page.
import { HighlightStyle } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null, tags.self], color: "var(--third)" },
  { tag: [tags.typeName, tags.className, tags.namespace], color: "var(--accent)" },
  { tag: [tags.string, tags.character, tags.number], color: "var(--warn)" },
  { tag: tags.processingInstruction, color: "var(--bad)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

const control = {
  minHeight: "24px",
  border: "1px solid var(--edge)",
  borderRadius: "0.3rem",
  background: "var(--card)",
  color: "inherit",
  font: "inherit",
};

export const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", overflow: "auto" },
  ".cm-content": { padding: "0.6rem 0", caretColor: "var(--ink)" },
  ".cm-placeholder": { color: "var(--quiet)", whiteSpace: "pre-line", maxWidth: "calc(100vw - 5.5rem)" },
  ".cm-specialChar": { color: "var(--bad)" },
  ".cm-gutters": { background: "var(--well)", color: "var(--quiet)", borderColor: "var(--line)" },
  ".cm-activeLineGutter": { background: "none", color: "var(--ink)", fontWeight: "700" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--accent-wash)", outline: "1px solid var(--accent)" },
  "&.cm-focused .cm-nonmatchingBracket": { background: "var(--bad-wash)", outline: "1px solid var(--bad)" },
  ".cm-blamed": { background: "var(--bad-wash)", boxShadow: "inset 3px 0 var(--bad)" },
  ".cm-suspects:not(.cm-blamed)": { background: "var(--warn-wash)", boxShadow: "inset 3px 0 var(--warn)" },
  ".cm-running": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
  ".cm-searchMatch": { background: "var(--warn-wash)" },
  ".cm-searchMatch-selected": { outline: "1px solid var(--warn)" },
  ".cm-panels": { background: "var(--paper)", color: "var(--ink)", font: "0.8rem system-ui, sans-serif" },
  ".cm-panels-top, .cm-panels-bottom": { borderColor: "var(--line)" },
  ".cm-panel.cm-search": { paddingRight: "28px" },
  ".cm-panel.cm-search label": { display: "inline-block", fontSize: "inherit" },
  ".cm-panel.cm-search [name=close]": { width: "24px", height: "24px", color: "inherit" },
  ".cm-textfield": control,
  ".cm-button, .cm-button:active": control,
});
