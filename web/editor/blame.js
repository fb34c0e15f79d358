// Marks the line that a finding blames, the suspects, and the line that a trace is at.
import { Decoration, EditorView, ViewPlugin } from "@codemirror/view";

/** The kinds of marks, each with the attribute data-KIND and the class cm-KIND. The first that is there is revealed. */
export const MARKS = ["running", "suspects", "blamed"];

/**
 * The page takes the marks away at the next edit, so they need not follow their lines.
 * @param {DOMStringMap} dataset with the numbers of each kind's lines, from 1, and spaces between
 * @returns {import("@codemirror/state").Extension}
 */
export function blame(dataset) {
  const marked = MARKS.flatMap((kind) =>
    (dataset[kind] ?? "").split(" ").map((line) => ({ kind, line: Number(line) })),
  );
  /** @param {import("@codemirror/state").Text} doc */
  const marksIn = (doc) =>
    marked
      .filter(({ line }) => line >= 1 && line <= doc.lines)
      .map(({ kind, line }) => Decoration.line({ class: `cm-${kind}` }).range(doc.line(line).from));
  const reveal = ViewPlugin.define((view) => {
    // Only the editor's own scroller moves: the user may be looking at another part of the page.
    view.requestMeasure({
      read: () => marksIn(view.state.doc).map(({ from }) => view.lineBlockAt(from)),
      write([block]) {
        const { scrollTop, clientHeight } = view.scrollDOM;
        const isHidden = block && (block.top < scrollTop || block.bottom > scrollTop + clientHeight - block.height);
        if (isHidden) view.scrollDOM.scrollTop = block.top - clientHeight / 2;
      },
    });
    return {};
  });
  return [EditorView.decorations.compute(["doc"], ({ doc }) => Decoration.set(marksIn(doc), true)), reveal];
}
